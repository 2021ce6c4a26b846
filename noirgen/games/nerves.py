"""Nerves of Steel: Scenes go round, conflicts go by the thumb, and everyone has cards to spend."""

from collections.abc import Iterator
from dataclasses import replace

from noirgen.content.notes import fixed
from noirgen.games import cards
from noirgen.games.small import SmallGame, announce
from noirgen.model.beats import BasicAction
from noirgen.model.case import Carrier, Clue
from noirgen.model.dice import Tier, stream
from noirgen.mystery.solver import standing
from noirgen.rules import notebook
from noirgen.rules.movie import Choice, Cue, Movie
from noirgen.rules.ruleset import Contest
from noirgen.rules.take import Take

SHADOWS = "shadows"
_CLOCKWISE = ("nerves", "silver", "golden", SHADOWS)


def _setter(movie: Movie, director: str | None) -> str:
    role = movie.city.role(director or "")
    return role.part if role else SHADOWS


def _worth(movie: Movie, choice: Choice) -> tuple[bool, int]:
    """The others steer by the question list too. Nobody sets a Scene on a cleared suspect."""
    claims = notebook.claims(movie)
    open_leads = [who for _, who in choice.seeks if not standing(who or "", claims).cleared]
    return bool(open_leads), len(open_leads) + 2 * (choice.target not in movie.seen)


class Nerves(SmallGame):
    endings = ("punished", "righteous-lose", "lead-dies", "solved")

    def next_director(self, movie: Movie) -> str:
        if cards.out_of_turn(movie):
            return SHADOWS
        turn = movie.lead_scenes - movie.tracks.get("out of turn", 0)
        return movie.city.parts.get(_CLOCKWISE[turn % len(_CLOCKWISE)], SHADOWS)

    def destinations(self, take: Take, director: str, choices: list[Choice]) -> list[Choice]:
        """Whoever sets the Scene says where. The clock and the showdown are still the lead's."""
        movie = take.movie
        if director == movie.lead:
            return choices
        places = [c for c in choices if c.kind == "go" and ("clock", None) not in c.seeks]
        best = max(places, key=lambda choice: _worth(movie, choice))
        text = fixed(f"label_set_{_setter(movie, director)}", there=best.target or "")
        return [replace(best, text=text), *(each for each in choices if each not in places)]

    def carriers(self, movie: Movie, clue: Clue, ahead: bool) -> tuple[Carrier, ...]:
        """A henchman tells nothing. Someone else at the same place has to be leaned on."""
        thing, witness = clue.carriers
        if f"henchman {witness.teller}" in movie.marks:
            hand = movie.city.places[witness.location].extra.id
            witness = replace(witness, teller=hand, method="force")
        return thing, witness

    def decide(self, take: Take, contest: Contest) -> Tier:
        movie = take.movie
        # Nobody opposes a search, so it is no conflict.
        if contest.inquiry and contest.action == "check":
            return "strong"
        if contest.other == take.city.parts["silver"] and cards.flipped(movie):
            announce(take, "thumb_silver")
            return "miss"
        rng = stream(take.city.seed, "thumb", movie.scene.number, movie.turn, contest.key)
        judge = "golden" if contest.other == take.city.parts["silver"] else "silver"
        judge = judge if contest.other in map(take.city.parts.get, _CLOCKWISE) else SHADOWS
        up = rng.random() < 0.5
        announce(take, "thumb_up" if up else "thumb_down", judge=fixed(f"player_{judge}"))
        return "strong" if up else "miss"

    def odds(self, movie: Movie, action: BasicAction, other: str | None) -> str:
        hers = other == movie.city.parts["silver"] and cards.flipped(movie)
        return "" if action == "check" else fixed("odds_silver" if hers else "odds_thumb")

    def resists(self, take: Take, who: str) -> bool:
        """Bound to help, or bound to lose: only a spade gets past the Silver Tongue."""
        if who != take.city.parts["silver"]:
            return False
        state = "silver_decides" if cards.flipped(take.movie) else "heart_holds"
        take.phrase(state)
        take.note(f"note_{state}")
        return True

    def moves(self, take: Take) -> Iterator[Choice]:
        yield from cards.spades(take)
        if take.city.parts["silver"] in take.movie.scene.present and not cards.flipped(take.movie):
            yield Choice(
                fixed("label_flip"), "decide", Cue("flip_at_will"), detail=fixed("catch_flip")
            )

    def standing(self, movie: Movie) -> dict[str, str]:
        heart = fixed("heart_down" if cards.flipped(movie) else "heart_up")
        return {suit: str(cards.left(movie, suit)) for suit in cards.SUITS} | {"heart": heart}

    def briefed(self, take: Take) -> None:
        take.phrase("meet_silver", voice="mention")
        take.phrase("meet_golden", voice="mention")
        take.note("note_cards")

    def arriving(self, take: Take) -> None:
        movie = take.movie
        if cards.out_of_turn(replace(movie, lead_scenes=movie.lead_scenes - 1)):
            take.count("out of turn")
            cards.spend(take, "clubs", "note_out_of_turn")
        take.phrase(f"sets_{_setter(movie, movie.scene.director)}", voice="mention")

    def regulars(self, movie: Movie) -> list[str]:
        """Those who set a Scene bring their own character into it."""
        own = [each.id for each in movie.city.roles[1:] if each.id == movie.scene.director]
        return list(dict.fromkeys([*super().regulars(movie), *own]))

    def moved(self, take: Take) -> None:
        cards.seize(take)

    def leaving(self, take: Take) -> None:
        cards.seize(take)

    def left(self, take: Take) -> None:
        take.then(Cue("play_hearts"), Cue("play_diamond"))

    def accusing(self, take: Take, who: str) -> None:
        if who == take.city.parts["silver"] and not cards.flipped(take.movie):
            cards.flip(take)

    def last_lines(self, take: Take) -> None:
        take.phrase("nerves_closing")
