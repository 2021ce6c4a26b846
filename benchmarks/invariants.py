"""What must hold of every City and every Movie. Each function yields what does not."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import networkx as nx
from watching import Watched

from noirgen.content.library import library
from noirgen.model.case import Claim
from noirgen.model.cast import ROMANCE
from noirgen.model.city import City
from noirgen.rules.events import ActionTaken

_RAW = re.compile(r"[{}<>#\[\]]|\(\(|//|  | [,.;](?![0-9])|(?<!\.)\.\.(?!\.)")
_DOUBLED = re.compile(r"(?i)(?<![\w-])(?!had had|that that|her her)([a-z]+) \1\b")
_DISAGREES = re.compile(
    r"\b[Tt]hey (was|is|has|does|doesn't|wasn't|isn't|says)\b|\b[Aa]n? (a|an|the) "
    r"|\bYou (went|came|said|signed) [^.,\"]*,? and was\b"
)


def slips(text: str) -> Iterator[str]:
    for pattern in (_RAW, _DOUBLED, _DISAGREES):
        if found := pattern.search(text):
            yield f"{found[0]!r} in {text!r}"
    if text[:1].islower():
        yield f"no capital in {text!r}"


def set_up_faults(city: City) -> Iterator[str]:
    roles = {role.id for role in city.roles}
    sheets = {sheet.id: sheet for sheet in library(city.era).roles}
    for role in city.roles:
        sheet, numbers = sheets[role.sheet], list(role.motivations.values())
        raised = ([n - b for n, b in zip(numbers, base, strict=True)] for base in sheet.motivations)
        if [0, 0, 1] not in map(sorted, raised) or max(map(abs, numbers)) > 3:
            yield f"{role.id} has Motivations that are not a set plus one"
        if (len(role.belongings), len(role.actions)) != (sheet.picks, 2):
            yield f"{role.id} has the wrong number of Belongings or Actions"
        own = [h for h in city.hooks if h.between[0] == role.id and roles.issuperset(h.between)]
        picks = [hook for hook in own if not hook.answer]
        if len(picks) != 2 or len({hook.between[1] for hook in picks}) != 2:
            yield f"{role.id} has not picked two Hooks to different Roles"
    graph = nx.MultiDiGraph()
    for hook in city.hooks:
        graph.add_edges_from((hook.between[0], b, {"kind": hook.kind}) for b in hook.between[1:])
    if not nx.is_weakly_connected(graph):
        yield "the Hooks are not connected"
    for a, b in graph.edges():
        if {a, b} <= roles and not graph.has_edge(b, a):
            yield f"the Hook from {a} to {b} is not answered"
        kinds = {hook.kind for hook in city.hooks if {a, b} <= set(hook.between)}
        if "kin" in kinds and kinds & ROMANCE:
            yield f"{a} and {b} are kin and lovers"
    common = [place for place in city.locations if not place.belongs_to]
    if len(common) != len(roles) + 1 or not all(p.person and p.facts for p in common):
        yield "there is not one Location more than Roles, each with a Person and a Fact"
    homes = Counter(place.belongs_to for place in city.locations if place.belongs_to)
    if homes != Counter(r.id for r in city.roles for each in r.belongings if each.place):
        yield "the Belongings that are Locations do not match the Locations"
    if len({city.characters[who].short[0] for who in city.suspects}) != len(city.suspects):
        yield "two suspects share an initial"


def case_faults(city: City) -> Iterator[str]:
    case = city.case
    if set(Counter(c.claim.about for c in case.clues if c.claim.about).values()) != {4}:
        yield "the suspects do not have four Clues each"
    for clue in case.clues:
        ways = [(each.location, each.method) for each in clue.carriers]
        if len(ways) != 2 or ways[0][0] == ways[1][0] or ways[0][1] == ways[1][1]:
            yield f"{clue.id} lacks two carriers that differ in Location and method"
    claims = [clue.claim for clue in case.clues]
    if could_have_done_it(city.suspects, claims) != [case.culprit]:
        yield "brute force does not find the culprit alone"
    deed = [claim for claim in claims if not claim.about]
    for kind in ("means", "whereabouts"):
        one_kind = deed + [claim for claim in claims if claim.kind == kind]
        if len(could_have_done_it(city.suspects, one_kind)) < 2:
            yield f"{kind} alone shows who did it"


def could_have_done_it(suspects: tuple[str, ...], claims: list[Claim]) -> list[str]:
    """Suppose each suspect guilty in turn, and walk their night minute by minute.

    This shares no code with the solver, on purpose.
    """
    need = next(claim for claim in claims if claim.kind == "need")
    deed = next(claim for claim in claims if claim.kind == "when")
    possible = []
    for who in suspects:
        own = [claim for claim in claims if claim.about == who]
        lacks = {claim.trait for claim in own if claim.kind == "means" and not claim.has}
        night = dict.fromkeys(range(6 * 60, 18 * 60), "free")
        for errand in (claim for claim in own if claim.kind == "whereabouts"):
            for step in range(1, errand.minutes + 1):
                night[errand.start - step] = night[errand.end + step] = "on the road"
            for minute in range(errand.start, errand.end + 1):
                night[minute] = "by a telephone" if errand.telephone else "in sight"
        able = {"free", "by a telephone"} if deed.telephone else {"free"}
        if need.trait not in lacks and night[deed.start] in able:
            possible.append(who)
    return possible


def movie_faults(watched: Watched) -> Iterator[str]:
    city, last, lines = watched.city, watched.turns[-1], watched.lines
    begun = [scene for turn in watched.turns for scene in turn.scenes_begun]
    taken = [line for line in lines if line.director_action]
    if not last.over or not any("MONTAGE" in line.text for line in lines):
        yield "it has no Montage"
    if unseen := set(city.places) - {line.location for line in lines}:
        yield f"{sorted(unseen)} never seen"
    if len(last.questions) < 6 or sum(question.open for question in last.questions) > 1:
        yield f"its questions are too few, or left open: {last.questions}"
    if len(taken) < 10:
        yield f"only {len(taken)} Director Actions"
    if len(taken) != sum(not action.free for action in watched.of(ActionTaken)):
        yield "a Director Action has no line to mark it"
    if max(Counter(line.scene for line in taken).values()) > 3:
        yield "more than three Director Actions in a Scene"
    if any(a.director_action == b.director_action for a, b in pairwise(taken)):
        yield "the same Director Action twice running"
    for act in (1,) if watched.forced else (1, 2):
        if {scene.director for scene in begun if scene.act == act} != {r.id for r in city.roles}:
            yield f"not every Role directed in Act {act}"
    for turn in watched.turns:
        if turn.director in turn.present:
            yield f"the Director is on stage in Scene {turn.scene}"
        if turn.act == 1 and any(claim.kind == "whereabouts" for claim in turn.claims.values()):
            yield "whereabouts came before the turn"
        for text in (turn.asking, *(choice.text for choice in turn.choices)):
            yield from slips(text)
    for line in lines:
        yield from slips(line.text)
    for state in watched.states:
        if set(state.gone) & set(state.scene.present):
            yield f"someone dead, jailed or missing is on stage in Scene {state.scene.number}"
