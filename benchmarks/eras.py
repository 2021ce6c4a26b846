"""Movies and Cities across the Eras are clean prose, and stay fresh.

python benchmarks/eras.py [MOVIES]
"""

import re
import sys
from statistics import mean

from invariants import case_faults, movie_faults, set_up_faults, slips
from watching import in_parallel, report, watch

from noirgen import Options
from noirgen.content.dated import too_early_for
from noirgen.content.library import eras
from noirgen.export.dossier import Edition, dossier
from noirgen.export.page import flattened, unlinked

ERAS = [era.id for era in eras()]
_STANCES = ("solve", "clear", "shield", "collect", "guilty")
_RUN, _SERIES, _MOVIES = 6, 10, 40
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
Runs = list[tuple[str, ...]]


def faults(number: int) -> list[str]:
    era, stance = ERAS[number % len(ERAS)], _STANCES[number % len(_STANCES)]
    watched = watch("random", Options(seed=f"era-{number}", era=era, stance=stance))
    city = watched.city
    blocks = flattened(dossier(city, Edition()))
    pages = [unlinked(text).strip() for b in blocks for text in (f"{b.label} {b.text}", *b.cells)]
    found = [*set_up_faults(city), *case_faults(city), *movie_faults(watched)]
    found += (slip for text in pages for slip in slips(text))
    choices = (f"{each.text} {each.detail}" for turn in watched.turns for each in turn.choices)
    for text in (*pages, *choices, *(line.text for line in watched.lines)):
        found += (f"too early for {word!r} in {text!r}" for word in too_early_for(city.year, text))
    return [f"--seed era-{number} --era {era} --stance {stance}: {fault}" for fault in found]


def read(job: tuple[str, int]) -> tuple[int, Runs]:
    """A Movie's length, and its runs of six words with names and numbers masked."""
    watched = watch("careful", Options(seed=f"fresh-{job[1]}", era=job[0]))
    story = [line.text for line in watched.lines if line.kind in ("narration", "speech")]
    inside = re.findall(r"(?<=[a-z,;] )[^\W_]+", "\n".join(story))
    names = {word for word in inside if word[0].isupper()} - {"I", "A", "An", "The"}
    runs: Runs = []
    for line in story:
        words: list[str] = []
        for word in _WORD.findall(line):
            masked = word.split("'")[0] in names or word[0].isdigit()
            if not (masked and words[-1:] == ["_"]):
                words.append("_" if masked else word.lower())
        runs += zip(*(words[start:] for start in range(_RUN)), strict=False)
    return len(_WORD.findall(" ".join(story))), runs


def freshness(era: str, movies: list[tuple[int, Runs]]) -> bool:
    def read_before(nth: int) -> float:
        shares = []
        for start in range(0, len(movies), _SERIES):
            before = {run for _, runs in movies[start : start + nth - 1] for run in runs}
            shares.append(mean(run in before for run in movies[start + nth - 1][1]))
        return mean(shares)

    within = mean(1 - len(set(runs)) / len(runs) for _, runs in movies)
    return all(
        [
            report(f"{era}: words", mean(words for words, _ in movies), least=4000),
            report(f"{era}: runs repeated within a Movie", within, most=0.02),
            report(f"{era}: runs of a second Movie read before", read_before(2), most=0.08),
            report(f"{era}: runs of a fifth Movie read before", read_before(5), most=0.25),
        ]
    )


def main(movies: int) -> bool:
    results = in_parallel(faults, range(movies))
    print("\n".join([fault for found in results for fault in found][:80]))
    met = [
        report(f"of {movies} Movies and dossiers, with a fault", sum(map(bool, results)), most=0)
    ]
    for era in ERAS:
        met.append(freshness(era, in_parallel(read, [(era, n) for n in range(_MOVIES)])))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 1000))
