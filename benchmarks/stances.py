"""Every stance ends properly, and in every stance care pays.

python benchmarks/stances.py [RANDOM MOVIES FOR EACH STANCE; half as many are played with care]
"""

import sys
from statistics import mean

from invariants import movie_faults
from watching import in_parallel, report, watch

from noirgen import Options
from noirgen.content.library import library


def measure(job: tuple[str, str, int]) -> tuple[bool, list[str]]:
    bot, stance, seed = job
    watched = watch(bot, Options(seed=f"stance-{seed}", stance=stance))
    assert watched.movie.ending
    faults = [f"--seed stance-{seed} --stance {stance}: {fault}" for fault in movie_faults(watched)]
    return watched.movie.ending.won, faults


def main(movies: int) -> bool:
    met = []
    for stance in (each.id for each in library().stances):
        careful, at_random = (
            in_parallel(measure, [(bot, stance, seed) for seed in range(count)])
            for bot, count in (("careful", movies // 2), ("random", movies))
        )
        faults = [fault for _, found in careful + at_random for fault in found]
        print(*faults[:5], sep="\n", end="\n" * bool(faults))
        won, by_luck = (100 * mean(won for won, _ in each) for each in (careful, at_random))
        met += [
            report(f"{stance}: faults", len(faults), most=0),
            report(f"{stance}: careful wins, %", won, *((40, 70) if stance == "guilty" else ())),
            report(f"{stance}: random wins, %", by_luck, most=round(won / 3, 1)),
        ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 1000))
