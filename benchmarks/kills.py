"""A Movie that is killed at any moment resumes at the last move shown, or the one after it.

python benchmarks/kills.py [KILLS]
"""

import json
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from watching import report

from noirgen import Game, Options, generate_city, load_game

_MOVES = 40


def kill(number: int) -> int:
    """How many moves the save is ahead of what was shown. Moves are fed at full speed."""
    rng = Random(number)
    with tempfile.TemporaryDirectory() as folder:
        save, shown = Path(folder, "movie.json"), Path(folder, "shown.jsonl")
        command = [sys.executable, "-m", "noirgen", "play", "--json", "--seed", str(number % 20)]
        with shown.open("w") as out:
            pipes = {"stdin": subprocess.PIPE, "stdout": out, "stderr": subprocess.DEVNULL}
            with subprocess.Popen([*command, "--save", str(save)], text=True, **pipes) as game:
                print("1\n" * _MOVES, end="", file=game.stdin, flush=True)
                wanted = rng.randint(1, _MOVES - 5)
                while shown.read_text().count("\n") < wanted:
                    time.sleep(0.005)
                time.sleep(rng.uniform(0, 0.03))
                game.kill()
        turns = shown.read_text().split("\n")[:-1]
        resumed = load_game(save)
    ahead = len(resumed.reel.frames) - len(turns)
    again = Game(generate_city(Options(seed=number % 20)))
    for _ in resumed.reel.frames[1:]:
        again.send("1")
    same = again.reel.frames == resumed.reel.frames
    same &= bool(ahead) or resumed.turn.as_json()["choices"] == json.loads(turns[-1])["choices"]
    return ahead if same else -1


def main(kills: int) -> bool:
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(kill, range(kills)))
    report("resumed at the last move shown", results.count(0))
    report("resumed at the one after it", results.count(1))
    return report("resumed anywhere else", sum(each not in (0, 1) for each in results), most=0)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 200))
