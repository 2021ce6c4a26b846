"""Narwhal: three days and nights on a boat that is sinking, with six narwhals astern."""

from noirgen.content.notes import fixed
from noirgen.director.beats import play_stock
from noirgen.games import periods
from noirgen.model.dice import Tier
from noirgen.model.effects import Effect
from noirgen.rules import rolls
from noirgen.rules.movie import Movie
from noirgen.rules.ruleset import Ruleset
from noirgen.rules.take import Take

FLOODED = 3
NARWHALS, HITS_TO_KILL = 6, 7
LATE = -3
_SCENES_A_PERIOD = 2
_ATTACKS_EVERY = 3


def water(movie: Movie, room: str | None) -> int:
    return movie.tracks.get(f"water {room}", 0)


def foundered(movie: Movie) -> bool:
    return all(water(movie, room) == FLOODED for room in movie.city.places)


def _period(scene: int) -> int:
    return min((scene - 1) // _SCENES_A_PERIOD, periods.PERIODS - 1)


def _risen(level: int, tier: Tier) -> int:
    """Sinking never lowers the water, and Partially Flooded twice is Flooded."""
    return {"strong": max(level, 1), "weak": FLOODED if level > 1 else 2, "miss": FLOODED}[tier]


def _set_water(take: Take, room: str, level: int) -> None:
    take.count(f"water {room}", level - water(take.movie, room))
    take.note(f"note_water_{level}", there=room)


class Narwhal(Ruleset):
    def stamp(self, movie: Movie, scene: int) -> str:
        return periods.stamp(_period(scene))

    def tags(self, movie: Movie) -> set[str]:
        level = water(movie, movie.scene.location)
        depth = ["wet"] * (level > 0) + ["flooded"] * (level == FLOODED)
        return {periods.light(_period(movie.scene.number)), *depth}

    def edge(self, movie: Movie) -> int:
        return -(water(movie, movie.scene.location) == FLOODED)

    def out_of_time(self, movie: Movie) -> bool:
        return foundered(movie) or movie.scene.number >= periods.PERIODS * _SCENES_A_PERIOD

    def track(self, take: Take, effect: Effect) -> None:
        movie, room = take.movie, take.movie.place.id
        if effect.word == "water":
            level = max(0, min(FLOODED, water(movie, room) + effect.amount))
            if level != water(movie, room):
                _set_water(take, room, level)
        elif effect.word == "course":
            late = take.count("course", effect.amount) <= LATE
            take.note("note_late" if late else "note_course", **self.standing(take.movie))
        elif take.count("hits", effect.amount) >= HITS_TO_KILL:
            take.count("hits", -take.movie.tracks["hits"])
            take.count("narwhals dead")
            take.phrase("narwhal_dies")
            take.note("note_narwhal_dead", **self.standing(take.movie))
        else:
            take.note("note_hits", hits=str(take.movie.tracks["hits"]))

    def standing(self, movie: Movie) -> dict[str, str]:
        return {
            "water": fixed(f"water_{water(movie, movie.scene.location)}"),
            "course": str(movie.tracks.get("course", 0) - LATE),
            "narwhals": str(NARWHALS - movie.tracks.get("narwhals dead", 0)),
        }

    def arrived(self, take: Take) -> None:
        if level := water(take.movie, take.movie.scene.location):
            take.run_on()
            take.phrase(f"water_{level}")

    def leaving(self, take: Take) -> None:
        """Each that is killed keeps the rest off for one attack."""
        due, spared = divmod(take.movie.lead_scenes + 1, _ATTACKS_EVERY)
        owed = take.movie.tracks.get("attacks", 0) + take.movie.tracks.get("narwhals dead", 0)
        if not spared and owed < due:
            take.count("attacks")
            take.once("drama")
            play_stock(take, "narwhal")

    def between(self, take: Take) -> None:
        """After each day and night, Sinking: for the rooms that were used, and one more."""
        scene = take.movie.scene
        take.mark(f"period {_period(scene.number)} {scene.location}")
        if scene.number % _SCENES_A_PERIOD:
            return
        rooms = take.city.places
        used = [r for r in rooms if f"period {_period(scene.number)} {r}" in take.movie.marks]
        take.phrase("sounding")
        for room in (*used, take.rng.choice([each for each in rooms if each not in used])):
            if (level := water(take.movie, room)) < FLOODED:
                tier = rolls.roll_flat(
                    take, fixed("action_sinking", there=room), 0, "sinking", room
                )
                _set_water(take, room, _risen(level, tier))
        if foundered(take.movie):
            take.phrase("foundered")

    def before_the_last_shot(self, take: Take) -> None:
        movie = take.movie
        late = movie.tracks.get("course", 0) <= LATE
        landfall = "lost" if foundered(movie) else "late" if late else "paid"
        take.phrase(f"port_{landfall}")
        take.note(f"note_port_{landfall}")
