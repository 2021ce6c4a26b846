"""The player's turn to direct: a Scene without the lead."""

from noirgen.content.notes import fixed
from noirgen.director.beats import play
from noirgen.director.casting import cast
from noirgen.director.cues import step
from noirgen.model.beats import Beat
from noirgen.model.dice import shuffled
from noirgen.rules import stage
from noirgen.rules.movie import Choice, Cue
from noirgen.rules.take import Take

_OFFERED = 3


@step
def take_the_chair(take: Take) -> None:
    movie, city = take.movie, take.city
    places = [p for p in shuffled(take.rules.in_sight(movie), take.rng) if p.host not in movie.gone]
    places.sort(key=lambda place: (place.id in movie.seen, f"cutaway {place.id}" in movie.marks))
    # Its people would be shown arriving where the lead has just left them.
    places.sort(key=lambda place: place.id == movie.scene.location)
    roles = shuffled(city.roles[1:], take.rng)
    # A cutaway may show someone doing the lead a kindness, which bad feeling rules out.
    roles = [role for role in roles if not movie.wronged(role.id)] or roles
    choices = []
    for at, place in enumerate((places * len(roles))[:_OFFERED]):
        a = roles[at % len(roles)].id
        others = [role.id for role in city.roles[1:] if role.id != a]
        b = take.rules.opposite(place) or others[at % len(others)]
        key = "label_follow_known" if a in movie.met else "label_follow"
        label = fixed(key, a=a, b=b, there=place.id)
        choices.append(Choice(label, "direct", Cue("cutaway", (place.id, a, b)), place.id))
    passed = Cue("cutaway", (*choices[0].cue.args, "pass"))
    take.offer([*choices, Choice(fixed("label_pass"), "direct", passed)], fixed("asking_direct"))


@step
def cutaway(take: Take, location: str, a: str, b: str, passed: str = "") -> None:
    stage.begin_scene(take, take.movie.lead, location, cutaway=True)
    take.mark(f"cutaway {location}")
    stage.enter(take, a)
    stage.enter(take, b)
    take.tell(take.city.places[location].camera, voice="camera")
    take.run_on()
    take.phrase("cutaway", voice="camera", a=a, b=b)
    if passed:
        take.then(Cue("next_scene"))
        play(take, _material(take)[0])
    else:
        take.then(Cue("direct_menu"))


def _material(take: Take) -> list[Beat]:
    """One beat for each Director Action that may be taken now."""
    movie = take.movie
    a, b = movie.scene.present[:2]
    by_action: dict[str, Beat] = {}
    for beat in shuffled(
        [each for each in take.repertoire.beats if each.where == "cutaway"], take.rng
    ):
        fresh = beat.action not in (*by_action, *movie.scene.actions)
        if fresh and stage.may_direct(movie, beat.action) and f"beat {beat.id}" not in movie.marks:
            if chosen := cast(take, beat, {"a": a, "b": b}):
                by_action[beat.action] = chosen
            if len(by_action) == _OFFERED:
                break
    return list(by_action.values())


@step
def direct_menu(take: Take) -> None:
    choices = [
        Choice(beat.label, "direct", Cue("shoot", beat=beat), detail=fixed(f"direct_{beat.action}"))
        for beat in _material(take)
    ]
    if not choices:
        take.then(Cue("next_scene"))
        return
    if take.movie.scene.actions:
        choices.append(Choice(fixed("label_fade"), "direct", Cue("next_scene")))
    take.offer(choices, fixed("asking_shot"))


@step
def shoot(take: Take, beat: Beat) -> None:
    take.then(Cue("direct_menu"))
    play(take, beat)
