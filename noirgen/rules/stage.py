"""Acts, Scenes, who is on stage, and the limits on the Director."""

from noirgen.model.beats import DirectorAction
from noirgen.rules.events import ActionTaken, SceneBegan
from noirgen.rules.movie import NEAR_DEATH, Cue, Ending, Movie, Scene
from noirgen.rules.take import Take

MOVES = 4
ACTIONS_A_SCENE = 3


def begin_act(take: Take, act: int) -> None:
    """At each break every Role heals 1, but for lasting wounds and a mortal one."""
    movie, injury = take.movie, dict(take.movie.injury)
    for role in take.city.roles:
        own = movie if role.id == movie.lead else movie.benched.get(role.id)
        least, most = (own.lasting, NEAR_DEATH) if own else (0, injury.get(role.id, 0))
        if least < injury.get(role.id, 0) <= most:
            injury[role.id] -= 1
            take.note("note_healed", who=role.id, injury=str(injury[role.id]))
    take.change(act=act, chairs=(), knacks={}, injury=injury)


def last_act(take: Take) -> None:
    """The showdown follows without a break, so nobody heals."""
    take.change(act=3)


def begin_scene(take: Take, director: str | None, location: str, cutaway: bool = False) -> None:
    movie = take.movie
    scene = Scene(
        number=movie.scene.number + 1,
        director=director,
        offstage=take.rules.offstage(director),
        location=location,
        present=() if cutaway else (movie.lead,),
        cutaway=cutaway,
        first_visit=f"visited {location}" not in movie.marks,
        moves=0 if cutaway else max(2, MOVES + movie.time),
    )
    take.change(scene=scene, chairs=(*movie.chairs, *([director] if director else [])))
    if not cutaway:
        take.change(lead_scenes=movie.lead_scenes + 1, time=0)
        take.mark(f"visited {location}")
    see(take, location)
    stamp = take.rules.stamp(take.movie, scene.number)
    take.emit(SceneBegan(movie.act, scene.number, director, location, stamp))


def see(take: Take, location: str) -> None:
    if location not in take.movie.seen:
        take.change(seen=(*take.movie.seen, location))


def enter(take: Take, who: str) -> None:
    scene = take.movie.scene
    if who not in scene.present:
        take.change_scene(present=(*scene.present, who))
    if who not in take.movie.met and not scene.cutaway:
        take.change(met=(*take.movie.met, who))


def leave(take: Take, who: str) -> None:
    take.change_scene(present=tuple(each for each in take.movie.scene.present if each != who))


def begin_move(take: Take, other: str = "") -> None:
    """Spend a move, with whoever it is made on. The Director has the floor after it."""
    take.change_scene(moves=take.movie.scene.moves - 1)
    take.then(Cue("after_move"))
    if other:
        enter(take, other)


def end_moves(take: Take) -> None:
    take.change_scene(moves=0)
    take.once("left")


def may_direct(movie: Movie, action: DirectorAction) -> bool:
    """Three a Scene, and never the same twice running."""
    return len(movie.scene.actions) < ACTIONS_A_SCENE and action != movie.last_action


def direct(take: Take, action: DirectorAction, free: bool = False) -> None:
    if not free:
        if not may_direct(take.movie, action):
            raise AssertionError(f"the Director may not take {action} now")
        take.change_scene(actions=(*take.movie.scene.actions, action))
        take.change(last_action=action)
    if take.rules.by_the_book:
        take.emit(ActionTaken(action, free))


def hinge(take: Take, action: DirectorAction) -> None:
    """The story's own hinges are taken even when the Director's three are spent."""
    direct(take, action, free=not may_direct(take.movie, action))


def strike_victim(take: Take) -> None:
    crime = take.city.crime
    if crime.victim_is == "free":
        enter(take, crime.victim)
    else:
        leave(take, crime.victim)
        take.change(gone=take.movie.gone | {crime.victim: crime.victim_is})


def set_tension(take: Take, tension: int) -> None:
    take.change(tension=tension)


def start_clock(take: Take, scenes: int) -> None:
    take.change(clock_due=take.movie.lead_scenes + scenes)


def settle_goal(take: Take, who: str, won: bool) -> None:
    """A Role's Goal or a Person's agenda. What is settled stays so."""
    take.change(goals={who: won} | take.movie.goals)


def log_answer(take: Take, question: str, answer: str) -> None:
    take.change(oracle=take.movie.oracle | {question: answer})


def end_movie(take: Take, ending: Ending) -> None:
    take.change(ending=ending, agenda=(), choices=())


def count_beat(take: Take) -> None:
    take.change_scene(beats=take.movie.scene.beats + 1)
