"""The Prom: a party that keeps together, along a route that is always the same."""

from dataclasses import replace

from noirgen.content.games import Stop, games
from noirgen.content.notes import fixed
from noirgen.director.beats import play
from noirgen.director.casting import cast
from noirgen.games import periods
from noirgen.model.case import Carrier, Clue
from noirgen.model.place import Location
from noirgen.rules.movie import NEAR_DEATH, SCENES_AN_ACT, Choice, Cue, Movie
from noirgen.rules.ruleset import Ruleset
from noirgen.rules.take import Take

# The Driver's Secret comes out on this ride.
_RIDE = 2


def _route(movie: Movie) -> list[Stop]:
    long = len(movie.city.roles) - 1 > SCENES_AN_ACT
    return [stop for stop in games()[movie.city.game].route if long or not stop.spare]


def _stop(movie: Movie, number: int) -> Stop:
    """Counting from 1. After the last, the party stays where it is."""
    route = _route(movie)
    return route[min(max(number, 1), len(route)) - 1]


def _place(movie: Movie, number: int) -> Location:
    kind, (site, *rest) = _stop(movie, number).at, movie.city.locations
    return next((place for place in rest if place.kind == kind), site)


def _period(movie: Movie) -> int:
    return _stop(movie, movie.lead_scenes).period if movie.scene.director else periods.PERIODS - 1


class Prom(Ruleset):
    endings = ("cost", "punished", "righteous-lose", "solved")
    verdicts = ("law", "price", "mercy")
    most_injury = NEAR_DEATH
    cuts_away = False
    runs_on = False

    def stamp(self, movie: Movie, scene: int) -> str:
        return periods.stamp(_period(movie))

    def tags(self, movie: Movie) -> set[str]:
        return {periods.light(_period(movie))}

    def destinations(self, take: Take, director: str, choices: list[Choice]) -> list[Choice]:
        there = _place(take.movie, take.movie.lead_scenes + 1).id
        key = "label_stay" if there == take.movie.scene.location else "label_go"
        onward = Choice(fixed(key, there=there), "go", Cue("arrive", (there, director)), there)
        return [onward, *(c for c in choices if ("clock", None) in c.seeks and c.target == there)]

    def in_sight(self, movie: Movie) -> list[Location]:
        return [movie.place]

    def opposite(self, place: Location) -> str | None:
        return None

    def last_stop(self, movie: Movie, usual: str) -> str:
        return movie.place.id

    def regulars(self, movie: Movie) -> list[str]:
        """They are all there. The Scene is about the next to be heard, or to be caught out."""
        city, held = movie.city, movie.in_hand
        suspects = [who for who in city.suspects if movie.on_hand(who) and who not in movie.cracked]
        unheard = [who for who in suspects if who not in movie.heard]
        caught = [who for who in suspects if city.case.clue_on("break", who).id in held]
        caught = caught if movie.act > 1 else []
        keeper = [movie.place.host] * (movie.scene.first_visit and movie.lead_scenes > 1)
        return list(dict.fromkeys([*keeper, *[*caught, *unheard[:1]][-2:]]))

    def carriers(self, movie: Movie, clue: Clue, ahead: bool) -> tuple[Carrier, ...]:
        """A friend's things travel with the party, and there is someone at each stop who talks."""
        thing, witness = clue.carriers
        place = _place(movie, movie.lead_scenes + ahead)
        if clue.claim.about and clue.claim.kind != "motive":
            thing = replace(thing, location=movie.place.id)
        if not movie.city.role(witness.teller or ""):
            # The Clues are shared between the two who belong to the stop.
            hand = place.extra.id if int(clue.id[1:]) % 2 else place.host
            witness = replace(witness, teller=hand, method="charm")
        return thing, replace(witness, location=place.id)

    def leaving(self, take: Take) -> None:
        movie, driver = take.movie, take.city.person(take.movie.place.person)
        riding = movie.place.kind == games()[take.city.game].base
        due = riding and movie.marks.count(f"visited {movie.place.id}") >= _RIDE
        if due and driver and driver.agenda.want and f"beat want {driver.id}" not in movie.marks:
            want = replace(driver.agenda.want, id=f"want {driver.id}", where="here")
            if beat := cast(take, want):
                take.once("drama")
                play(take, beat, free=True)
