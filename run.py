"""Sets up a private environment beside this file, then plays or tests. It needs only Python.

python run.py play     any noirgen command
python run.py test     the test suite
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)


def install(extra: str) -> None:
    """Install once, and again when the dependencies change."""
    stamp, wanted = HOME / f"installed{extra}", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up, which takes a minute the first time.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(HOME, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-e", f".{extra}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install the dependencies. Check the network, and run this again.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit("noirgen needs Python 3.11 or later. Run this with a newer one.")
    testing = arguments[:1] == ["test"]
    install("[test]" if testing else "")
    # Ctrl-C is the game's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    if testing:
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT
        )
    return subprocess.call([str(PYTHON), "-m", "noirgen", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
