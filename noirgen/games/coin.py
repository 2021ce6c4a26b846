"""The Coin's Hard Edge: a Narrator, a partner, and Events that are flipped for before they play."""

from noirgen.content.notes import fixed
from noirgen.games import flips
from noirgen.games.small import SmallGame, announce
from noirgen.model.beats import BasicAction, Beat
from noirgen.model.dice import Tier
from noirgen.model.slots import strings
from noirgen.rules import stage
from noirgen.rules.movie import Choice, Cue, Movie
from noirgen.rules.ruleset import Contest
from noirgen.rules.take import Take

_EVENTS = {"fight": "combat", "talk": "grift", "accuse": "grift"}


def _specialty(choice: Choice) -> str:
    """Wits under a threat, and backing someone's play, are lying low and misdirection."""
    threatened = isinstance(choice.cue.beat, Beat) and choice.cue.beat.threat
    if choice.kind == "help" or (choice.kind == "check" and threatened):
        return "ingenue"
    return {"check": "gumshoe", "fight": "tough_guy"}.get(choice.kind, "femme_fatale")


class Coin(SmallGame):
    # Nobody dies in it.
    endings = ("cost", "punished", "righteous-lose", "solved")
    verdicts = ("law", "price", "mercy")

    def next_director(self, movie: Movie) -> str:
        return "narrator"

    def allows(self, beat: Beat) -> bool:
        return not any(text.startswith("kill ") for _, text in strings(beat))

    def chosen(self, take: Take, choice: Choice) -> None:
        if choice.rolls:
            event = _EVENTS.get(choice.kind, "check")
            take.then(Cue("coin_event", (event, _specialty(choice), choice.target or "")))

    def decide(self, take: Take, contest: Contest) -> Tier:
        return flips.outcome(take)

    def odds(self, movie: Movie, action: BasicAction, other: str | None) -> str:
        return fixed(f"event_{_EVENTS.get(action, 'check')}")

    def standing(self, movie: Movie) -> dict[str, str]:
        return {"level": str(movie.city.lead.level), "again": str(flips.reflips_left(movie))}

    def opened(self, take: Take) -> None:
        take.phrase("coin_opening")
        stage.enter(take, take.city.parts["partner"])
        take.phrase("meet_partner", voice="entrance")

    def regulars(self, movie: Movie) -> list[str]:
        return [who for who in super().regulars(movie) if who != movie.city.parts["partner"]]

    def arrived(self, take: Take) -> None:
        partner = take.city.parts["partner"]
        if partner not in take.movie.severed:
            stage.enter(take, partner)
            take.phrase("partner_along", voice="mention")

    def accusing(self, take: Take, who: str) -> None:
        if take.city.parts["partner"] not in take.movie.severed:
            stage.enter(take, take.city.parts["partner"])

    def before_the_last_shot(self, take: Take) -> None:
        if take.movie.bond(take.city.parts["partner"]) >= 0:
            take.phrase("partner_shot", voice="mention")

    def last_lines(self, take: Take) -> None:
        """As many coins as the level. All heads raise it for the next story."""
        level = take.city.lead.level
        faces = [flips.toss(take) for _ in range(level)]
        raised = "tails" not in faces
        take.phrase("coin_closing")
        key = "level_up" if raised else "level_stays"
        announce(take, f"flip_{key}", faces=", ".join(faces), level=str(level + raised))
        if raised:
            take.mark("levelled")
