"""Every case has one answer, nothing but evidence points to it, and cases differ.

python benchmarks/fairness.py [CASES]
"""

import re
import sys
from collections import Counter
from statistics import mean

from invariants import case_faults
from watching import Watched, in_parallel, report, watch

from noirgen import Options
from noirgen.mystery.solver import solve


def guesses(watched: Watched) -> dict[str, dict[str, float]]:
    """Ways to rank the suspects that ignore the evidence. Each is tried from both ends."""
    city, case = watched.city, watched.city.case
    turns = [turn for turn in watched.turns if turn.act == 1]
    turns.append(watched.turns[len(turns)])
    text = " ".join(line.text for turn in turns for line in turn.lines)
    state = watched.states[len(turns) - 1]

    def traits(who: str) -> dict[str, float]:
        person, suspect = city.characters[who], case.suspect(who)
        named = [found.start() for found in re.finditer(rf"\b{re.escape(person.short)}\b", text)]
        clues = [clue for clue in case.clues if clue.claim.about == who]
        return {
            "the obvious suspect": who == case.obvious,
            "the client": who == case.client,
            "named first": -named[0],
            "named last": named[-1],
            "named most": len(named),
            "on screen most": sum(who in turn.present for turn in turns),
            "first in the list": -city.suspects.index(who),
            "a Role": city.role(who) is not None,
            "hard in manner": person.manner == "hard",
            "nervous": person.manner == "nervous",
            "she": person.pronouns == "she",
            "he": person.pronouns == "he",
            "most Hooks": sum(who in hook.between for hook in city.hooks),
            "hooked to the lead": city.hook_with(who) is not None,
            "warmest to the lead": state.bond(who),
            "oldest": person.age,
            "first in the alphabet": -ord(person.short[0]),
            "tells a lie": suspect.hiding == "lie",
            "runs": suspect.hiding == "flight",
            "covers tracks": any(clue.id in state.destroyed for clue in clues),
            "most Clues found": sum(clue.id in state.found for clue in clues),
            "longest Clues": sum(len(clue.text) for clue in clues if clue.id in state.found),
            "most on the menu": sum(c.target == who for turn in turns for c in turn.choices),
        }

    scores = {who: traits(who) for who in city.suspects}
    return {name: {who: scores[who][name] for who in scores} for name in scores[case.culprit]}


def measure(seed: int) -> tuple[bool, bool, float, dict[str, float], dict[str, object]]:
    watched = watch("random", Options(seed=f"fair-{seed}", stance="solve"))
    city, case = watched.city, watched.city.case
    hits = {}
    for name, scores in guesses(watched).items():
        for label, end in ((name, max), (f"not: {name}", min)):
            tied = [who for who in scores if scores[who] == end(scores.values())]
            hits[label] = (case.culprit in tied) / len(tied)
    kind = city.crime.kinds[0]
    shape: dict[str, object] = {
        "Scheme": case.scheme,
        "mix": (kind, case.scheme, case.suspect(case.culprit).motive),
        "entry": (kind, city.crime.entries[0]),
        "grid": (case.means_sort, case.reasoning, len(city.suspects)),
    }
    solved = solve(city.suspects, [clue.claim for clue in case.clues]) == case.culprit
    return solved, not any(case_faults(city)), 1 / len(city.suspects), hits, shape


def main(cases: int) -> bool:
    solved, checked, chances, hits, shapes = zip(*in_parallel(measure, range(cases)), strict=True)
    chance = 100 * mean(chances)
    met = [
        report("cases with exactly one culprit, by the solver", sum(solved), least=cases),
        report(
            "the same by brute force, with even Clues and two carriers", sum(checked), least=cases
        ),
        report("chance, %", chance),
    ]
    for name in hits[0]:
        off = 100 * mean(each[name] for each in hits) - chance
        met.append(report(f"points from chance: {name}", off, -5, 5))
    for name, most in (("Scheme", 15), ("mix", 2), ("entry", None), ("grid", None)):
        counts = Counter(shape[name] for shape in shapes)
        share = 100 * max(counts.values()) / cases
        met.append(report(f"commonest {name} of {len(counts)}, %", share, most=most))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 1000))
