"""What the rest of the City does: Goals, agendas, covered tracks, and wounds that kill."""

from noirgen.content.notes import fixed
from noirgen.director.acts import runs_on
from noirgen.director.casting import needed
from noirgen.director.cues import step
from noirgen.director.role_actions import another_acts
from noirgen.director.stances import stance
from noirgen.model.cast import Role
from noirgen.model.dice import shuffled
from noirgen.model.effects import Effect
from noirgen.model.place import Location
from noirgen.model.slots import slots_in
from noirgen.rules import effects, notebook, rolls, stage
from noirgen.rules.movie import Movie
from noirgen.rules.take import Take

_ACTS = 0.3
_COVERS = 0.35
_PURSUES = 0.3


def someone_acts(take: Take) -> None:
    scene = take.movie.scene
    unplayed = (who for who in scene.present[1:] if who not in take.city.players)
    roles = [who for who in unplayed if take.city.role(who) and not take.movie.wronged(who)]
    if roles and scene.beats < 2 and take.once("another") and take.rng.random() < _ACTS:
        another_acts(take, take.rng.choice(roles))


def wanting(role: Role, key: str) -> str:
    """A Role's Goal as a sentence, for a reader who has not seen their sheet."""
    return fixed(key, who=role.id, goal=role.goal.wish)


def all_living(movie: Movie, text: str) -> bool:
    return not any(who in movie.gone for who in slots_in(text))


@step
def casualties(take: Take) -> None:
    movie = take.movie
    for who, injury in () if take.rules.most_injury else movie.injury.items():
        if injury >= effects.PERSON_DIES_AT and who not in (*movie.gone, *needed(movie)):
            if take.city.person(who):
                take.phrase("worse_than_it_looked", who=who)
                take.run_on()
                take.phrase("died_of_it", who=who)
                effects.apply(take, Effect("kill", who))
                effects.apply(take, Effect("heat", amount=1))
            else:
                effects.remove(take, who, "vanished")


@step
def meanwhile(take: Take) -> None:
    """Cut to a place that the Movie has not seen, or to someone with business of their own."""
    movie = take.movie
    if not (take.rules.cuts_away and stage.may_direct(movie, "meanwhile")):
        return
    unseen = [each for each in take.city.locations if each.id not in movie.seen]
    if movie.act > 1 and len(unseen) > movie.scenes_left:
        for place in shuffled(unseen, take.rng):
            if _look_in_on(take, place):
                return
    if movie.scene.beats < 3 and not movie.closing and not _covers_tracks(take):
        idle = [r for r in take.city.roles[1:] if r.id in movie.met and r.id not in movie.goals]
        if idle and take.rng.random() < _PURSUES:
            _look_in_on(take, take.city.places[take.rng.choice(idle).base or ""], roles_only=True)


def _away(movie: Movie, who: str) -> bool:
    busy = (*movie.scene.present, *movie.goals, *movie.city.players)
    return movie.on_hand(who) and who not in busy and f"named {who}" not in movie.scene.done


def _cut_to(take: Take, place: Location) -> None:
    stage.direct(take, "meanwhile")
    stage.see(take, place.id)
    take.phrase("meanwhile", (), "camera", place.id)
    take.run_on()
    take.tell(place.camera, (), "camera", place.id)


def _look_in_on(take: Take, place: Location, roles_only: bool = False) -> bool:
    movie, keeper = take.movie, take.city.person(place.person)
    if place.id == movie.scene.location:
        return False
    if keeper and not roles_only and _away(movie, keeper.id):
        if not all_living(movie, keeper.agenda.move):
            return False
        _cut_to(take, place)
        take.tell(keeper.agenda.text, (), "camera", place.id)
        take.run_on()
        take.tell(keeper.agenda.move, (), "camera", place.id)
        take.mark(f"moved {keeper.id}")
        return True
    for role in take.city.roles[1:]:
        if role.base == place.id and _away(movie, role.id):
            _cut_to(take, place)
            take.run_on()
            take.phrase("pursuit_begins", (), "camera", place.id, who=role.id)
            take.tell(wanting(role, "goal_wants"), (), "camera", place.id)
            take.run_on()
            take.tell(role.goal.pursuit, (), "camera", place.id)
            name = fixed("another_rolls", who=role.id, action=fixed("action_goal"))
            tier = rolls.roll_flat(take, name, role.motivations[role.goal.roll], "goal")
            stage.settle_goal(take, role.id, tier != "miss")
            return True
    return False


def _covers_tracks(take: Take) -> bool:
    """Guilty or not, someone who has been questioned tidies up."""
    movie, case = take.movie, take.city.case
    held = {*movie.in_hand, *movie.destroyed}
    for who in movie.heard if stance(movie).investigates else ():
        clue = case.clue_on("break", who)
        absent = movie.on_hand(who) and who not in movie.scene.present
        absent &= clue.carriers[0].location != movie.scene.location
        if absent and clue.id not in held and take.rng.random() < _COVERS:
            place = take.city.places[clue.carriers[0].location]
            _cut_to(take, place)
            take.phrase("covers_tracks", (), "camera", place.id, who=who)
            effects.apply(take, Effect("cover", who))
            return True
    return False


@step
def nudge(take: Take) -> None:
    """If the lead has walked past the way to an old question, bring a pointer, never a Clue."""
    movie = take.movie
    oldest = next((each.id for each in movie.open_questions if each.id in take.city.suspects), "")
    for clue in notebook.within_reach(movie):
        wanted = clue.claim.kind == "need" or clue.id in movie.destroyed
        wanted |= runs_on(movie) and clue.claim.about == oldest
        witness = notebook.carriers(movie, clue, ahead=True)[-1]
        if wanted and clue.id not in movie.pointers and witness.teller not in movie.scene.present:
            notebook.point_to(take, clue, witness)
            return
