"""The pages that cost no move: notebook, cast, sheet, questions and the look of the Scene."""

from collections.abc import Iterator, Sequence

from noirgen.content.notes import fixed, fixed_lines, listed
from noirgen.director.role_actions import uses_left
from noirgen.model.cast import described
from noirgen.model.slots import literal
from noirgen.mystery.night import clock_time
from noirgen.play.reel import Reel
from noirgen.prose.names import fill
from noirgen.rules.movie import Movie
from noirgen.rules.ruleset import ruleset


def help_page() -> Iterator[str]:
    yield from fixed_lines("help")


def questions_page(movie: Movie) -> Iterator[str]:
    for question in sorted(movie.questions, key=lambda each: not each.open):
        yield fixed("page_open" if question.open else "page_closed", question=question.text)


def notebook_page(reel: Reel, only: Sequence[str] = ()) -> Iterator[str]:
    movie, case = reel.movie, reel.movie.city.case
    found = [clue for clue in case.clues if clue.id in movie.found]
    deed = [clue.text for clue in found if not clue.claim.about]
    yield "\n".join([fixed("page_deed"), *(f"- {text}" for text in deed or [fixed("page_blank")])])
    hunted = [c.text for c in case.clues if c.id in movie.hunted and c.claim.about == movie.lead]
    for title, items in (("page_story", list(movie.story.values())), ("page_hunter", hunted)):
        if items:
            yield "\n".join([fixed(title), *(f"- {item}" for item in items)])
    for who in only or (movie.city.suspects if "briefed" in movie.marks else ()):
        suspect, base = case.suspect(who), movie.city.characters[who].base or ""
        entries = [suspect.story] if who in movie.heard and movie.city.stance != "guilty" else []
        entries += [clue.text for clue in found if clue.claim.about == who]
        if who in movie.cracked:
            entries.append(fixed("page_hid", secret=suspect.secret.text))
        lines = (f"- {entry}" for entry in entries or [fixed("page_blank")])
        yield "\n".join([fixed("page_suspect", who=who, there=base), *lines])
    yield from (fixed("quoted_note", words=literal(note.text)) for note in reel.notes)


def hours_page(movie: Movie) -> Iterator[str]:
    timed = [c for c in movie.city.case.clues if c.id in movie.found and c.claim.start]
    for clue in sorted(timed, key=lambda each: each.claim.start):
        span = "-".join(clock_time(each) for each in (clue.claim.start, clue.claim.end) if each)
        yield f"{span}\n- {clue.text}"
    if not timed:
        yield fixed("page_no_hours")


def cast_page(reel: Reel) -> Iterator[str]:
    movie, city = reel.movie, reel.movie.city
    for each in (*city.roles[1:], *city.people):
        if each.id not in (*reel.frames[-1].memory.known, *city.players):
            continue
        facts = [fixed("page_cast", who=each.id, pronouns=each.pronouns)]
        if each.id in movie.gone:
            facts.append(fixed(f"note_{movie.gone[each.id]}", who=each.id))
        elif each.base:
            facts.append(fixed("page_found_at", there=each.base))
        facts += [fixed("page_is_suspect")] * (each.id in city.suspects)
        facts += [fixed("page_bond", bond=f"{movie.bond(each.id):+}")] * (each.id in movie.bonds)
        facts += [fixed("page_is_ally")] * (each.id in movie.standing_by)
        yield " ".join(facts)


def hooks_page(reel: Reel) -> Iterator[str]:
    """The lead's own Hooks, and how each stands."""
    movie = reel.movie
    ties: dict[str, list[str]] = {}
    for hook in movie.city.hooks:
        if hook.side or hook.added or (movie.lead in hook.between and not hook.secret):
            who = next(each for each in hook.between if each != movie.lead)
            ties.setdefault(who, []).append(f"- {hook.text}")
    for who, texts in ties.items():
        state = (
            "broken" if who in movie.severed else "is_ally" if who in movie.standing_by else "bond"
        )
        standing = fixed(f"page_{state}", bond=f"{movie.bond(who):+}")
        yield "\n".join([f"{{{who}.full}}. {standing}", *texts])


def map_page(reel: Reel) -> Iterator[str]:
    """Every Location, numbered, with whoever the lead knows to be there."""
    movie, known = reel.movie, reel.frames[-1].memory.known
    cast = [each for each in (*movie.city.roles[1:], *movie.city.people) if each.id in known]
    for number, place in enumerate(movie.city.locations, 1):
        there = [
            f"{{{who.id}}}" for who in cast if who.base == place.id and who.id not in movie.gone
        ]
        visited = "been" if f"visited {place.id}" in movie.marks else "not_been"
        state = fixed(f"page_{'here' if place.id == movie.scene.location else visited}")
        yield f"{number}. {{{place.id}}}. {state}" + (f" {listed(there)}." if there else "")


def sheet_page(movie: Movie) -> Iterator[str]:
    lead = movie.city.lead
    numbers = {key: f"{value:+}" for key, value in lead.motivations.items()}
    goal = {True: "won", False: "lost", None: "open"}[movie.goals.get(lead.id)]
    things = [described(each) for each in movie.belongings] or [fixed("page_nothing")]
    entries = [
        fixed("page_numbers", **numbers, **_state(movie)),
        fixed(f"page_secret_{'out' if lead.id in movie.exposed else 'in'}", text=lead.secret.text),
        fixed(f"page_goal_{goal}", text=lead.goal.text),
        fixed("page_belongings", things=", ".join(things)),
    ]
    for action in lead.actions:
        left = uses_left(movie, action)
        entries.append(fixed("page_action", name=action.name, rule=action.rule, left=str(left)))
    heading = fixed("page_sheet", role=lead.title, pronouns=lead.pronouns, age=str(lead.age))
    yield "\n".join([heading, *(f"- {entry}" for entry in entries if entry)])


def _state(movie: Movie) -> dict[str, str]:
    usual = {"injury": str(movie.injury.get(movie.lead, 0)), "heat": str(movie.heat)}
    return usual | ruleset(movie).standing(movie)


def look_page(movie: Movie) -> Iterator[str]:
    scene = movie.scene
    place = movie.place
    others = [f"{{{who}}}" for who in scene.present if who != movie.lead]
    yield fixed("page_look", here=place.id, others=listed(others or [fixed("page_nobody")]))
    for fact in place.facts:
        yield fixed("page_fact", fact=fact.text, action=fixed(f"action_{fact.edge}"))
    if scene.moves > 0:
        yield fixed("page_moves", moves=str(scene.moves))


def deed_clues(movie: Movie) -> list[str]:
    found = map(movie.city.case.clue, movie.found)
    return [fill(clue.text, movie.city) for clue in found if not clue.claim.about]


def status(movie: Movie) -> tuple[str, str]:
    """Where the Scene is, and how the lead stands, as finished words."""
    scene = movie.scene
    where = fixed("status_where", scene=str(scene.number), here=movie.place.id)
    state = fixed("status_state", **_state(movie))
    if scene.moves > 0 and scene.director:
        state = fixed("status_moves", moves=str(scene.moves), state=state)
    return fill(where, movie.city), fill(state, movie.city)
