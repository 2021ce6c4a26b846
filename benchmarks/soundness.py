"""Every City obeys the set-up rules, and every Movie played at random ends properly.

python benchmarks/soundness.py [SEEDS]
"""

import sys

from invariants import case_faults, movie_faults, set_up_faults
from watching import in_parallel, report, watch

from noirgen import Options


def faults(job: tuple[int, int]) -> list[str]:
    seed, roles = job
    watched = watch("random", Options(seed=f"sound-{seed}", roles=roles))
    found = (*set_up_faults(watched.city), *case_faults(watched.city), *movie_faults(watched))
    return [f"--seed sound-{seed} --roles {roles}: {fault}" for fault in found]


def main(seeds: int) -> bool:
    results = in_parallel(faults, [(seed, roles) for seed in range(seeds) for roles in range(3, 8)])
    for fault in [fault for found in results for fault in found][:40]:
        print(fault)
    return report(f"of {len(results)} Movies, those with a fault", sum(map(bool, results)), most=0)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 1000))
