"""Whole-process times, as ratios to importing the libraries in the same run; memory; and scaling.

python benchmarks/speed.py [ROUNDS]
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from importlib.resources import files
from pathlib import Path
from statistics import median, quantiles

from watching import report

from noirgen.content import shelves

NOIRGEN = [sys.executable, "-m", "noirgen"]
BASELINE = [sys.executable, "-c", "import typer, networkx, tracery, markovify"]
_SHORT = 50


def run(command: list[str], typed: str = "") -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, stdin=subprocess.PIPE, text=True, **quiet)
    with process.stdin:
        process.stdin.write(typed)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (
        2**20 if sys.platform == "darwin" else 1024
    )


def turn_times(seed: int) -> list[float]:
    """From a line going in to its turn coming out, which is after the save."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    times = []
    with subprocess.Popen(
        [*NOIRGEN, "play", "--json", "--seed", str(seed)], text=True, **pipes
    ) as game:
        turn = json.loads(game.stdout.readline())
        while not turn["over"]:
            start = time.perf_counter()
            print("1", file=game.stdin, flush=True)
            line = game.stdout.readline()
            times.append(time.perf_counter() - start)
            turn = json.loads(line)
    return times


def tenfold(pack: Path) -> None:
    """Nine more copies of what a 1940s Movie reads, under other ids and names."""
    folders = ("beats", "hooks", "roles", "crimes", "eras/1940s/locations")
    names = [name for name in shelves.files_in(*folders) if not name.endswith("/crime.toml")]
    pack.mkdir()
    for copy in range(9):
        for name in (*names, "cast/alibis.toml", "cast/secrets.toml"):
            text = files("noirgen.grammars").joinpath(name).read_text(encoding="utf-8")
            text = re.sub(r'(?m)^(id = "|name = "(?=[A-Z]))', rf"\g<1>c{copy}_", text)
            pack.joinpath(f"{copy}-{name.replace('/', '-')}").write_text(text, encoding="utf-8")


def main(rounds: int, folder: Path) -> bool:
    os.environ["NOIRGEN_HOME"] = str(folder)
    tenfold(folder / "pack")
    jobs = {
        "--help": ("--help", 1.5),
        "city": ("city --seed 1", 3),
        "city, in the most retold Era": ("city --seed 1 --era 1770s", 3),
        "movie": ("movie --seed 1", 4),
        "movie, in the most retold Era": ("movie --seed 1 --era 1770s", 4),
        "city --count 100": ("city --seed 1 --count 100", 20),
    }
    commands = {"baseline": BASELINE} | {k: [*NOIRGEN, *v[0].split()] for k, v in jobs.items()}
    commands["pack"] = [*commands["movie"], "--pack", str(folder / "pack")]
    # Interleaved, so that a busy moment slows all alike. The first round warms the disk.
    runs = [{key: run(command) for key, command in commands.items()} for _ in range(rounds + 1)][1:]
    seconds = {key: median(each[key][0] for each in runs) for key in commands}
    peak = {key: max(each[key][1] for each in runs) for key in commands}
    base = seconds["baseline"]
    report("baseline, in seconds", base)
    met = [report(name, seconds[name] / base, most=most) for name, (_, most) in jobs.items()]
    turns = [each for seed in range(5) for each in turn_times(seed)]
    met.append(
        report("a turn and its save, 95th percentile", quantiles(turns, n=20)[-1] / base, most=0.15)
    )

    batch = run([*NOIRGEN, "city", "--seed", "1", "--count", "1000"])
    content = seconds["pack"], peak.pop("pack")
    # A Movie has only so many moves. It is made longer by taking each back and making it again.
    play = [*NOIRGEN, "play", "--seed", "1"]
    short, long = run(play, "1\n" * _SHORT), run(play, ("1\nundo\n" * 4 + "note x\n1\n") * _SHORT)
    hundred = "city --count 100"
    met += [
        report("peak memory, in MB", max(*peak.values(), batch[1], long[1]), most=150),
        report("ten times the batch: time", batch[0] / seconds[hundred], most=10),
        report("ten times the batch: memory", batch[1] / peak[hundred], most=1.1),
        report("ten times the content: time", content[0] / seconds["movie"], most=10),
        report("ten times the content: memory", content[1] / peak["movie"], most=10),
        report("ten times the lines typed: time", long[0] / short[0], most=10),
    ]
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 7, Path(scratch)))
