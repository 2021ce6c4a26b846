"""Passes the Director's chair, lets the player choose the next Location, and ends the Acts."""

from noirgen.content.notes import fixed, listed
from noirgen.director.cues import step
from noirgen.director.stances import stance
from noirgen.model.dice import shuffled
from noirgen.model.place import Location
from noirgen.rules import notebook, stage
from noirgen.rules.movie import SCENES_AN_ACT, Choice, Cue, Movie, Seek
from noirgen.rules.ruleset import ruleset
from noirgen.rules.take import Take

_MANY_QUESTIONS = 3
_OVERTIME = 2
_DESTINATIONS = 5


def runs_on(movie: Movie) -> bool:
    """While many questions are open, Act Two gets up to two Scenes more."""
    crowded = len(movie.open_questions) > _MANY_QUESTIONS and stance(movie).investigates
    return crowded and ruleset(movie).runs_on and -_OVERTIME < movie.scenes_left <= 0


def _act_is_over(movie: Movie) -> bool:
    if not ruleset(movie).all_have_directed(movie):
        return False
    if movie.act == 1:
        return movie.lead_scenes >= SCENES_AN_ACT
    if movie.act == 3:
        return not movie.scene.cutaway
    return movie.scenes_left <= 0 and not runs_on(movie)


@step
def next_scene(take: Take) -> None:
    if take.once("over"):
        take.then(Cue("next_scene"))
        take.rules.between(take)
        return
    movie, rules = take.movie, take.rules
    if rules.out_of_time(movie):
        take.then(stance(movie).climax if movie.act > 1 else stance(movie).turn)
    elif not _act_is_over(movie):
        if rules.offstage(rules.next_director(movie)) == movie.lead:
            take.then(Cue("take_the_chair"))
        else:
            _offer_destinations(take)
    elif movie.act == 1:
        take.then(stance(movie).turn)
    elif movie.act < movie.settings.acts:
        stage.begin_act(take, 3)
        take.then(Cue("next_scene"))
    else:
        take.then(stance(movie).climax)


def _business(take: Take, place: Location, director: str) -> list[tuple[str, Seek]]:
    """What the lead knows is waiting at a place, in words and for the bots."""
    movie, city = take.movie, take.city
    business = list(stance(movie).business(movie, place))
    if not stance(movie).investigates:
        return business
    reachable = notebook.within_reach(movie)
    held = movie.in_hand
    for who in city.suspects:
        if city.characters[who].base != place.id or movie.act > 2:
            continue
        broken = city.case.clue_on("break", who).id in held
        ripe = who != director and who in movie.heard and who not in movie.cracked and broken
        if who != director and who not in movie.heard:
            business.append((fixed("business_meet", who=who), ("motive", who)))
        elif ripe:
            business.append((fixed("business_again", who=who), ("whereabouts", who)))
        for clue in reachable:
            searchable = clue.claim.kind in ("means", "break") and clue.id not in movie.destroyed
            if clue.claim.about == who and searchable:
                met = who in movie.heard or who == director
                key = "business_again" if ripe else "business_things" if met else "business_meet"
                business.append((fixed(key, who=who), (clue.claim.kind, who)))
    for clue in reachable:
        witness = notebook.carriers(movie, clue)[-1]
        if clue.id in movie.pointers and witness.location == place.id:
            words = fixed("business_witness", teller=witness.teller or "")
            if witness.teller != director:
                business.append((words, (clue.claim.kind, clue.claim.about)))
        if clue.claim.kind == "need" and place.id == city.crime.location:
            business.append((fixed("business_site"), ("need", None)))
    return business


def _offer_destinations(take: Take) -> None:
    movie, director = take.movie, take.rules.next_director(take.movie)
    offstage = take.rules.offstage(director) or ""
    mends = movie.injury.get(movie.lead, 0) > movie.lasting and not movie.mortal
    busy, idle = [], []
    for place in shuffled(take.city.locations, take.rng):
        business = _business(take, place, offstage)
        reasons = list(dict.fromkeys(words for words, _ in business))[:2]
        label = fixed("label_go_for" if reasons else "label_go", there=place.id)
        label += f" {listed(reasons)}" if reasons else ""
        if place.belongs_to == movie.lead and mends and not business:
            label = fixed("label_go_home", there=place.id)
        seeks = tuple(seek for _, seek in business)
        seeks += (("rest", None),) * (place.belongs_to == movie.lead and mends)
        choice = Choice(label, "go", Cue("arrive", (place.id, director)), place.id, seeks=seeks)
        if business:
            busy.append(choice)
        elif place.id != movie.scene.location:
            idle.append(choice)
    if movie.clock_running:
        hideout = take.city.parts["hideout"]
        cue, catch = Cue("arrive", (hideout, director, "race_the_clock")), fixed("catch_clock")
        seeks = (("clock", None),)
        busy.append(Choice(take.city.crime.clock.label, "go", cue, hideout, catch, seeks=seeks))
    idle.sort(key=lambda choice: choice.target in movie.seen)
    choices = busy + idle[: max(2 if len(busy) < _DESTINATIONS else 1, _DESTINATIONS - len(busy))]
    if movie.act > 1:
        choices.append(Choice(fixed("label_showdown"), "accuse", stance(movie).climax))
    missed = offstage in take.city.suspects and offstage not in movie.cracked
    key = "asking_go_without" if missed else "asking_go"
    key = "asking_go_directed" if director in take.city.players else key
    take.offer(take.rules.destinations(take, director, choices), fixed(key, who=director))
