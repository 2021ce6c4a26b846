"""The cards of Nerves of Steel: the lead's spades, and the three suits that are played on them."""

from collections.abc import Iterator
from dataclasses import replace

from noirgen.content.notes import fixed
from noirgen.director import interviews
from noirgen.director.beats import play, play_stock, stock
from noirgen.director.cues import step
from noirgen.director.inquiry import reveal
from noirgen.model.beats import Beat
from noirgen.model.case import Clue
from noirgen.model.dice import shuffled, stream
from noirgen.model.effects import Effect
from noirgen.model.slots import named
from noirgen.rules import effects, notebook, stage
from noirgen.rules.movie import Choice, Cue, Movie
from noirgen.rules.outcomes import resolve
from noirgen.rules.take import Take

SUITS = ("spades", "diamonds", "clubs")
_HAND = 3
# After which of the lead's Scenes the Golden Dreams helps the Silver Tongue, and then refuses.
_GOLDEN_HEART = {4: "golden_helps", 8: "golden_flips"}
_DIAMONDS_AFTER = (3, 5, 7)


def left(movie: Movie, suit: str) -> int:
    return _HAND - movie.tracks.get(suit, 0)


def spend(take: Take, suit: str, note: str, **parts: str) -> None:
    take.note(note, left=str(_HAND - take.count(suit)), **parts)


def flipped(movie: Movie) -> bool:
    return "heart flipped" in movie.marks


def _clubs(movie: Movie) -> list[int]:
    """The Scene that is set out of turn, and the two that are seized."""
    rng = stream(movie.city.seed, "clubs")
    return [rng.choice((3, 6, 7)), rng.choice((2, 4)), rng.choice((5, 8))]


def out_of_turn(movie: Movie) -> bool:
    return movie.lead_scenes + 1 == _clubs(movie)[0]


def seize(take: Take) -> None:
    """Once the lead has had two moves, or is about to go."""
    movie, scene = take.movie, take.movie.scene
    ripe = scene.moves <= 2 or "leaving" in scene.done
    if movie.lead_scenes in _clubs(movie)[1:] and ripe and take.once("seized"):
        take.once("drama")
        spend(take, "clubs", "note_seized")
        play_stock(take, "seize")


@step
def play_diamond(take: Take) -> None:
    movie, city = take.movie, take.city
    if movie.lead_scenes not in _DIAMONDS_AFTER:
        return
    hired = city.parts["silver"] not in movie.severed and take.rng.random() < 0.5
    uses = shuffled(["henchman", "bought", "employee"], stream(city.seed, "diamonds"))
    use = uses[_DIAMONDS_AFTER.index(movie.lead_scenes)]
    known = [who for who in movie.met if city.person(who) and movie.on_hand(who)]
    known = [w for w in known if w not in (*city.suspects, *movie.allies, city.crime.victim)]
    who = max(known, key=lambda each: len(_knows(movie, each)), default="")
    if use == "bought" and who:
        take.mark(f"henchman {who}")
    else:
        use = "henchman" if use != "employee" else "silver_hired" if hired else "payroll"
    take.once("drama")
    spend(take, "diamonds", f"note_{use}", who=who)
    play_stock(take, use, who=who)


@step
def play_hearts(take: Take) -> None:
    movie = take.movie
    if moment := _GOLDEN_HEART.get(movie.lead_scenes):
        take.note(f"note_{moment}")
        play_stock(take, moment)
    if movie.scene.director != take.city.parts["silver"]:
        return
    take.once("drama")
    if flipped(movie):
        take.note("note_silver_decides")
        play_stock(take, "spurned")
    elif favor := stock(take, "favor"):
        play(take, replace(favor, later=None), free=True)
        does = Choice(fixed("label_favor"), "decide", Cue("do_the_favor", beat=favor))
        refuses = Choice(fixed("label_refuse"), "decide", Cue("flip"), detail=fixed("catch_flip"))
        take.offer([does, refuses], fixed("asking_favor"))


@step
def do_the_favor(take: Take, favor: Beat) -> None:
    assert favor.later
    resolve(take, favor.later)


@step
def flip(take: Take) -> None:
    take.mark("heart flipped")
    take.phrase("heart_flipped")
    take.note("note_flipped")
    effects.apply(take, Effect("bond", take.city.parts["silver"], amount=-1))


@step
def flip_at_will(take: Take) -> None:
    take.then(Cue("flip"), Cue("menu"))


def _knows(movie: Movie, who: str) -> list[Clue]:
    return [clue for clue in notebook.within_reach(movie) if clue.carriers[-1].teller == who]


def _readings(movie: Movie, who: str) -> Iterator[str]:
    """What the lead may conclude. Of a suspect, only what the case has already settled."""
    case = movie.city.case
    if who in movie.city.suspects:
        if who in movie.heard and who not in movie.cracked:
            yield "lying"
        if case.clue_on("means", who) in notebook.within_reach(movie):
            yield "means"
    elif who != movie.city.crime.victim and f"henchman {who}" not in movie.marks:
        if who not in (*movie.allies, *movie.severed):
            yield "friend"
        if notebook.within_reach(movie):
            yield "knows"


def spades(take: Take) -> Iterator[Choice]:
    """One a Scene, on whoever came in last."""
    movie = take.movie
    if not left(movie, "spades") or "spade" in movie.scene.done:
        return
    catch = fixed("catch_spade", left=str(left(movie, "spades")))
    others = [who for who in movie.scene.present[1:] if named(who) and any(_readings(movie, who))]
    for who in sorted(others, key=lambda each: each in movie.city.suspects)[-1:]:
        for reading in _readings(movie, who):
            label = fixed(f"label_spade_{reading}", who=who, means=movie.city.case.means_topic)
            aim = {"lying": "whereabouts", "means": "means"}.get(reading, reading)
            cue = Cue("play_spade", (who, reading))
            yield Choice(label, "role", cue, who, catch, seeks=((aim, who),))


@step
def play_spade(take: Take, who: str, reading: str) -> None:
    case = take.city.case
    stage.begin_move(take)
    take.once("spade")
    spend(take, "spades", "note_spade")
    take.phrase(f"spade_{reading}", voice="mention", who=who)
    if reading == "lying":
        interviews.crack(take, who, cornered=False)
    elif reading == "means":
        reveal(take, case.clue_on("means", who), None)
    elif reading == "knows":
        reveal(take, (_knows(take.movie, who) or notebook.within_reach(take.movie))[0], who)
    else:
        effects.apply(take, Effect("bond", who, amount=2))
        effects.apply(take, Effect("ally", who))
