"""The Role who investigates a guilty lead, by the same rules, from the Clues they really find."""

from noirgen.content.notes import fixed
from noirgen.director.cues import step
from noirgen.model.case import Claim, Clue, ClueKind
from noirgen.model.dice import shuffled, stream
from noirgen.mystery.solver import Standing, standing
from noirgen.rules import cover_up, notebook, rolls
from noirgen.rules.events import Noted
from noirgen.rules.movie import Choice, Cue, Movie
from noirgen.rules.take import Take

_VERSIONS = 4
# The lead's Scenes after which the hunter comes to ask about the night.
VISITS = (2, 5, 7)
_DETAILS = ("where", "who")


def _claims(movie: Movie) -> list[Claim]:
    return [clue.claim for clue in movie.city.case.clues if clue.id in movie.hunted]


def case_against(movie: Movie, who: str) -> Standing:
    return standing(who, _claims(movie))


def next_clue(movie: Movie) -> Clue | None:
    """What the deed needed; who had it; where they were, once the hour is known; then why."""
    left = [who for who in movie.city.suspects if not case_against(movie, who).cleared]
    # A planted thing sends them after its owner first.
    left.sort(key=lambda who: (who != movie.framed, who != movie.city.case.obvious))
    kinds: list[ClueKind] = ["means", "whereabouts", "motive"]
    if movie.act == 1:
        kinds.remove("whereabouts")
    case = movie.city.case
    wanted = [case.clue_on("need"), *(case.clue_on(kind, who) for kind in kinds for who in left)]
    fresh = [clue for clue in wanted if clue.id not in movie.hunted]
    if fresh and fresh[0].claim.kind == "need":
        return fresh[0]
    return min(fresh, key=lambda clue: movie.marks.count(f"missed {clue.id}"), default=None)


def investigate(take: Take) -> None:
    """Two tries a Scene in Act One, and three once the hour is known."""
    hunter = take.city.role(take.city.parts["hunter"])
    assert hunter
    for attempt in range(take.movie.act + 1 - ("false trail" in take.movie.scene.done)):
        movie, clue = take.movie, next_clue(take.movie)
        if not clue:
            return
        skill = max(hunter.motivations["brains"], hunter.motivations["moxie"])
        bonus = min(skill, 1) + cover_up.trail(movie, clue)
        name = fixed("hunter_rolls", topic=notebook.topic(movie, clue))
        if rolls.roll_flat(take, name, bonus, "hunter", str(attempt)) == "miss":
            take.mark(f"missed {clue.id}")
            continue
        learn(take, clue)


def learn(take: Take, clue: Clue) -> None:
    if clue.id in take.movie.hunted:
        return
    cover_up.hunt_down(take, clue)
    if clue.claim.about in (take.movie.lead, None):
        take.emit(Noted(fixed("note_hunter_knows", clue=clue.text)))
    elif clue.claim.about and case_against(take.movie, clue.claim.about).cleared:
        take.note("note_hunter_clears", who=clue.claim.about)


@step
def questioned(take: Take) -> None:
    """Each visit asks for one new detail of the lead's story, and tests one old one."""
    told = len(take.movie.story)
    take.phrase(f"hunter_visit_{told + 1}")
    tests = [Cue("detail", (_DETAILS[take.rng.randrange(told)],))] if told else []
    take.then(*tests, *([Cue("detail", (_DETAILS[told],))] if told < 2 else []), Cue("hunter_goes"))


@step
def detail(take: Take, which: str) -> None:
    versions = take.repertoire.phrases[f"lies_{which}"].splitlines()
    dealt = stream(take.city.seed, "lies", which).sample(versions, _VERSIONS)
    choices = (
        Choice(words, "talk", Cue("lie", (which, words))) for words in shuffled(dealt, take.rng)
    )
    take.phrase(f"hunter_asks_{which}{'_again' if which in take.movie.story else ''}")
    take.offer(choices)


@step
def lie(take: Take, which: str, words: str) -> None:
    before = take.movie.story.get(which)
    take.phrase("lie_told", words=words)
    if before is None:
        cover_up.tell_story(take, which, words)
    elif before == words:
        take.phrase("lie_holds")
    else:
        take.phrase("lie_slips", words=before)
        take.mark("slip")
        learn(take, take.city.case.clue_on("whereabouts", take.movie.lead))


@step
def hunter_goes(take: Take) -> None:
    take.phrase("hunter_goes")
