"""Noir World for several people at one keyboard. The chair goes round, and so does the lead."""

from noirgen.director.climax import curtains
from noirgen.director.montage import close_threads, lead_shot
from noirgen.rules import stage
from noirgen.rules.bench import hand_over
from noirgen.rules.movie import Movie
from noirgen.rules.ruleset import Ruleset
from noirgen.rules.take import Take


def _idlest(movie: Movie, but: tuple[str | None, ...]) -> list[str]:
    """The players who may be in a Scene, with whoever has been in fewest first."""
    able = (who for who in movie.city.players if who not in but)
    return sorted(able, key=lambda who: (movie.tracks.get(f"led {who}", 0), who == movie.lead))


class Table(Ruleset):
    def next_director(self, movie: Movie) -> str:
        """The first Scene is the first player's to lead, so the chair starts with the second."""
        chairs = sorted(role.id for role in movie.city.roles)
        return chairs[(len(movie.chairs) + 1) % len(chairs)]

    def opened(self, take: Take) -> None:
        take.note("note_table")

    def between(self, take: Take) -> None:
        last = take.movie.lead
        take.count(f"led {last}")
        following = _idlest(take.movie, (self.next_director(take.movie),))[0]
        if following != last:
            hand_over(take, following)
            take.note("note_takes_over")
            if not take.movie.tracks.get(f"led {following}"):
                take.tell(take.city.lead.opening, voice="mention")
                take.run_on()
                take.tell(take.city.lead.goal.mine, voice="mention")
            take.phrase("takes_over", voice="mention", who=last)

    def regulars(self, movie: Movie) -> list[str]:
        return [who for who in super().regulars(movie) if who not in movie.city.players]

    def arrived(self, take: Take) -> None:
        """A second player comes along where one is free, and can be asked to Help Out."""
        movie = take.movie
        for who in _idlest(movie, (movie.lead, movie.scene.offstage, *movie.severed))[:1]:
            stage.enter(take, who)
            take.phrase("comes_along", voice="entrance", who=who)

    def before_the_last_shot(self, take: Take) -> None:
        last = take.movie.lead
        for who in (each for each in take.city.players if each != last):
            hand_over(take, who)
            take.note("note_last_shot")
            curtains(take)
            close_threads(take)
            lead_shot(take)
        hand_over(take, last)
        take.note("note_last_shot")
