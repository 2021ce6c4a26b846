"""Collect: money went missing with the Crime, and three things are needed to claim it."""

from collections.abc import Iterator

from noirgen.content.notes import fixed
from noirgen.director.beats import play_stock
from noirgen.director.cues import step
from noirgen.director.stances.base import Stance
from noirgen.model.place import Location
from noirgen.rules import stage
from noirgen.rules.movie import Choice, Cue, Movie, Seek
from noirgen.rules.take import Take

PIECES = 3


def _next_stop(movie: Movie) -> str | None:
    got = movie.marks.count("piece")
    # The last of them cannot be had before the turn.
    within_reach = {1: PIECES - 1, 2: PIECES}.get(movie.act, 0)
    return movie.city.parts[f"stop_{got + 1}"] if got < within_reach else None


class Collect(Stance):
    questions_on_sight = False

    def give_reason(self, take: Take) -> None:
        take.phrase("reason_collect")

    def raise_stakes(self, take: Take) -> None:
        take.phrase("stakes_collect")
        take.note("note_collect")
        self._point_on(take)

    def _point_on(self, take: Take) -> None:
        number, stop = take.movie.marks.count("piece") + 1, _next_stop(take.movie)
        if stop and f"trail {number}" not in take.movie.marks:
            take.mark(f"trail {number}")
            take.phrase(f"trail_{number}", voice="mention", there=stop)

    def moves(self, take: Take) -> Iterator[Choice]:
        movie = take.movie
        if _next_stop(movie) == movie.scene.location and "caper" not in movie.scene.done:
            label = fixed(f"label_piece_{movie.marks.count('piece') + 1}")
            yield Choice(label, "decide", Cue("caper"), seeks=(("piece", None),))

    def business(self, movie: Movie, place: Location) -> Iterator[tuple[str, Seek]]:
        if _next_stop(movie) == place.id:
            yield fixed(f"business_piece_{movie.marks.count('piece') + 1}"), ("piece", None)

    def press(self, take: Take) -> None:
        self._point_on(take)

    def after_the_turn(self, take: Take) -> None:
        self._point_on(take)

    def last_resorts(self, take: Take) -> Iterator[Choice]:
        if take.movie.marks.count("piece") >= PIECES:
            yield Choice(fixed("label_claim"), "decide", Cue("claim"), seeks=(("bag", None),))

    def won(self, movie: Movie, proved: bool) -> bool:
        paid_off = "verdict price" in movie.marks and "confessed" in movie.marks
        return paid_off or "bag won" in movie.marks


@step
def caper(take: Take) -> None:
    take.once("caper")
    stage.begin_move(take)
    piece = f"piece_{take.movie.marks.count('piece') + 1}"
    if f"tried {piece}" in take.movie.marks:
        take.phrase("caper_again")
    take.mark(f"tried {piece}")
    play_stock(take, piece)


@step
def claim(take: Take) -> None:
    stage.begin_scene(take, None, take.city.parts[f"stop_{PIECES}"])
    stage.end_moves(take)
    take.mark("verdict none")
    take.then(Cue("reckoning"))
    take.phrase("on_to_claim_it")
    play_stock(take, "claim")
