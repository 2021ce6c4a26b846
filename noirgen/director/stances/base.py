"""What a stance may change about a Movie. As it stands here, it is the stance `solve`."""

from collections.abc import Iterator

from noirgen.model.place import Location
from noirgen.rules.movie import Choice, Cue, Movie, Seek
from noirgen.rules.take import Take


class Stance:
    # The steps that brief the lead, turn the case, and open the climax.
    briefing = Cue("discovery")
    turn = Cue("turn")
    climax = Cue("showdown")
    # Whether the lead is after the Clues, and so questions suspects and races the Crime's clock.
    investigates = True
    # Whether a suspect is questioned as soon as they are met, or only if the player asks.
    questions_on_sight = True

    def give_reason(self, take: Take) -> None:
        """Why this Crime is the lead's business, just after it is described."""
        if take.city.crime.when == "during":
            take.phrase("reason_during", voice="mention")
        else:
            take.tell(take.city.lead.reason, voice="mention")

    def raise_stakes(self, take: Take) -> None:
        """The end of the briefing."""

    def after_the_turn(self, take: Take) -> None:
        """Act Two has begun, and its first Scene is not yet chosen."""

    def moves(self, take: Take) -> Iterator[Choice]:
        """Choices that only this stance has, in the Scene at hand."""
        yield from ()

    def business(self, movie: Movie, place: Location) -> Iterator[tuple[str, Seek]]:
        """Reasons that only this stance has for going to a place."""
        yield from ()

    def loom(self, take: Take) -> None:
        """The lead has just left a Scene, and nothing else has happened yet."""

    def press(self, take: Take) -> None:
        """What closes in, as each of the lead's Scenes fades."""

    def last_resorts(self, take: Take) -> Iterator[Choice]:
        """Ways to end it other than naming someone or walking away."""
        yield from ()

    def won(self, movie: Movie, proved: bool) -> bool:
        return proved
