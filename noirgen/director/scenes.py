"""One of the lead's Scenes, from the Establishing Shot to the fade."""

from dataclasses import replace

from noirgen.content.notes import fixed
from noirgen.content.wording import passages
from noirgen.director import inquiry, interviews, role_actions
from noirgen.director.beats import play
from noirgen.director.casting import surroundings
from noirgen.director.continuity import keeps_away, mood
from noirgen.director.cues import step
from noirgen.director.drama import own_up
from noirgen.director.others import someone_acts
from noirgen.director.stances import stance
from noirgen.model.effects import Effect
from noirgen.model.place import Location
from noirgen.model.slots import bind
from noirgen.rules import effects, stage
from noirgen.rules.movie import Choice, Cue
from noirgen.rules.take import Take

_DROPS_IN = 0.3
_RAMBLES = 0.5


@step
def arrive(take: Take, location: str, director: str, errand: str = "call_sheet") -> None:
    stage.begin_scene(take, director, location)
    inquiry.deliver(take)
    take.rules.arriving(take)
    establish(take, take.city.places[location])
    take.then(Cue(errand), Cue("menu"))
    take.rules.arrived(take)
    if take.movie.act == 2 and "second act" not in take.movie.marks:
        take.mark("second act")
        role_actions.fire(take, "clock")


@step
def race_the_clock(take: Take) -> None:
    """This takes the whole Scene, so it is paid for out of the case."""
    clock = bind(replace(take.city.crime.clock.scene, id="clock"), surroundings(take))
    take.once("drama")
    take.then(Cue("clock_struck"))
    play(take, clock, free=not stage.may_direct(take.movie, clock.action))


@step
def clock_struck(take: Take) -> None:
    stage.end_moves(take)


def establish(take: Take, place: Location) -> None:
    if place.belongs_to == take.movie.lead:
        take.phrase("home")
        effects.apply(take, Effect("heal", take.movie.lead, amount=1))
    elif take.movie.scene.first_visit:
        take.tell(f"{place.shots} {place.facts[0].told}")
    # A return tells of something that happens once, so with none left the place goes undescribed.
    elif take.movie.marks.count(f"visited {place.id}") <= len(passages(place.returns)) + 1:
        take.tell(place.returns)
    if take.movie.mortal and take.once("bleeding"):
        take.phrase("bleeding")


@step
def call_sheet(take: Take) -> None:
    """Bring on whoever belongs here. The first suspect with a story to tell tells it."""
    movie, city = take.movie, take.city
    if "left" in movie.scene.done:
        return
    regulars = list(filter(movie.on_hand, take.rules.regulars(movie)))
    keeper = movie.place.person
    if keeper in movie.gone and f"missed {keeper}" not in movie.marks:
        take.mark(f"missed {keeper}")
        take.phrase("keeper_gone", voice="mention", who=keeper or "")
    unheard = [who for who in regulars if who in city.suspects and who not in movie.heard]
    for who in sorted(regulars, key=lambda each: each in unheard[:1]):
        if who not in movie.scene.present:
            bring_on(take, who)
    if unheard and movie.act < 3 and stance(movie).questions_on_sight:
        take.then(Cue("interview", (unheard[0],)))
    elif (
        movie.lead_scenes > 1
        and not any(map(city.role, regulars))
        and take.rng.random() < _DROPS_IN
    ):
        _drop_in(take)


def bring_on(take: Take, who: str) -> None:
    movie, character = take.movie, take.city.characters[who]
    quarreled = f"screen {who}" in movie.marks and movie.bond(who) < -1
    if who not in movie.met and not quarreled:
        take.tell(character.busy, voice="entrance")
    else:
        greeting = mood(movie, who)
        if who in movie.cracked and (who in movie.exposed or greeting != "cold"):
            greeting = "exposed" if who in movie.exposed else "kept"
        take.phrase(f"met_again_{greeting}", [character.manner], "entrance", who=who)
    stage.enter(take, who)


def _drop_in(take: Take) -> None:
    """Someone with a Hook in the lead turns up, to help or to watch."""
    movie = take.movie
    for role in take.city.roles[1:]:
        free = role.id in movie.heard or role.id not in (*take.city.suspects, *take.city.players)
        tied = take.city.hook_with(role.id) and role.id not in movie.severed
        able = movie.on_hand(role.id) and not keeps_away(movie, role.id)
        feeling = mood(movie, role.id)
        feeling = feeling if movie.bond(role.id) or movie.wronged(role.id) else "warm"
        if free and tied and able and feeling != "level" and role.id not in movie.scene.present:
            take.phrase(f"drops_in_{feeling}", who=role.id)
            stage.enter(take, role.id)
            take.once("another")
            # What another Role does in the lead's Scene is meant to help.
            if feeling == "warm":
                role_actions.another_acts(take, role.id)
            return


@step
def menu(take: Take) -> None:
    movie = take.movie
    if movie.scene.moves <= 0:
        take.then(Cue("fade"))
        return
    leads = inquiry.open_leads(movie)
    business = [
        *stance(movie).moves(take),
        *interviews.choices(take),
        *inquiry.choices(take, leads),
        *take.rules.moves(take),
    ]
    # With nothing here for the lead to do, the Director brings something.
    untouched = not movie.scene.beats and not movie.scene.rolls and not take.movie.scene.actions
    if not business and untouched and take.once("idle"):
        take.then(Cue("drama", ("here",)), Cue("menu"))
        return
    choices = [
        *business,
        *role_actions.on_the_menu(take, inquiry.openings(movie, leads)),
    ]
    take.offer([*choices, Choice(fixed("label_leave"), "go", Cue("fade"))])


@step
def after_move(take: Take) -> None:
    take.then(Cue("menu"))
    scene = take.movie.scene
    if "left" not in scene.done:
        take.then(Cue("pay_off", ("here",)))
        if scene.moves <= 1 and not scene.beats:
            take.then(Cue("drama", ("here",)))
        someone_acts(take)
        take.rules.moved(take)


@step
def fade(take: Take) -> None:
    take.once("leaving")
    take.then(
        Cue("pay_off", ("here",)),
        Cue("leaving"),
        Cue("drama", ("here",)),
        Cue("walk_out"),
        Cue("street"),
        Cue("hire"),
        Cue("left"),
        Cue("old_debt"),
        Cue("pay_off", ("after",)),
        Cue("drama", ("after",)),
        Cue("casualties"),
        Cue("gossip"),
        Cue("tick"),
        Cue("nudge"),
        Cue("meanwhile"),
        Cue("next_scene"),
    )


@step
def leaving(take: Take) -> None:
    if "left" not in take.movie.scene.done:
        take.rules.leaving(take)


@step
def left(take: Take) -> None:
    stance(take.movie).loom(take)
    take.rules.left(take)


@step
def walk_out(take: Take) -> None:
    if "left" not in take.movie.scene.done:
        # The ways of leaving are written for other people's premises.
        if take.movie.place.belongs_to != take.movie.lead:
            take.phrase("walk_out")
        stage.end_moves(take)


@step
def street(take: Take) -> None:
    """Between Scenes the lead sees the season, and each thing that the City is going through."""
    city, (at, between) = take.city, divmod(take.movie.lead_scenes - 1, 2)
    if between:
        return
    if not at:
        take.phrase(f"season_{city.season}")
        take.run_on()
    if at < len(city.troubles):
        take.tell(city.troubles[at].told, voice="mention")
    elif at == len(city.troubles) and take.rng.random() < _RAMBLES:
        take.phrase("overheard", words=take.rng.choice(city.ramblings.splitlines()))


@step
def gossip(take: Take) -> None:
    if take.movie.lead in take.movie.exposed and "word is out" not in take.movie.marks:
        take.mark("word is out")
        own_up(take)
        take.phrase("word_is_out", voice="mention")
        effects.apply(take, Effect("heat", amount=1))
