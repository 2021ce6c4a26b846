import io
import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from noirgen.cli.main import main

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "noirgen"]


@pytest.fixture
def noirgen(monkeypatch, capsys):
    def run(line, typed=""):
        monkeypatch.setattr(sys, "argv", ["noirgen", *shlex.split(line)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run


def turns(out):
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize(
    "line",
    [
        "city --era 1904s",
        "play --role gumshu",
        "movie --bot carefull",
        "city --count 0",
        "city --count x",
        "city --format pdf",
        "list rolls",
        "citty",
        "city --sede 1",
        "ask what --odds maybe",
        "roll 99",
        "city --table 9",
        "city --table 4 --role mook",
        "city --cast 'mook, fatale'",
        "city --rename nobody",
        "city --reroll zzzz",
        "city --format obsidian",
        "city --format md --out case.json",
    ],
)
def test_wrong_usage_is_one_line_and_exit_2(noirgen, line):
    code, out, err = noirgen(line)
    assert (code, out, err.count("\n")) == (2, "", 1)


def test_resume_with_nothing_saved_says_how_to_start(noirgen):
    code, _, err = noirgen("resume")
    assert code == 1
    assert "noirgen play" in err


def test_the_printed_command_repeats_the_page(noirgen):
    _, page, _ = noirgen("""city --role mook --name "Al O'Hare" --roles 4 --goal 2""")
    assert noirgen(page.splitlines()[-1].strip().removeprefix("noirgen"))[1] == page


def test_city_and_movie_share_their_seeds_and_their_truth(noirgen):
    cities = turns(noirgen("city --seed lot --stance solve --count 2 --format json")[1])
    movies = turns(noirgen("movie --seed lot --stance solve --count 2 --json")[1])
    assert [city["seed"] for city in cities] == [movie["seed"] for movie in movies]
    for city, movie in zip(cities, movies, strict=True):
        ending = movie["turns"][-1]["ending"]
        assert ending["solved"] == (ending["accused"] == city["truth"]["culprit"])


def test_json_play_answers_each_line_with_one_turn(noirgen):
    code, out, _ = noirgen("play --seed 1 --json", "\ufeff1\r\nxyzzy\n\n")
    _, moved, refused, blank = turns(out)
    assert code == 0
    assert "refusal" not in [line["kind"] for line in moved["lines"]]
    assert [line["kind"] for line in refused["lines"] + blank["lines"]] == ["refusal"] * 2
    assert refused["choices"] == moved["choices"]


def test_end_of_input_loses_nothing(noirgen):
    last = turns(noirgen("play --seed 1 --json", "1\n" * 9)[1])[-1]
    assert turns(noirgen("resume --json")[1])[0]["choices"] == last["choices"]
    assert "(Scene " in noirgen("list saves")[1]


def test_a_save_is_never_written_over_another_file(noirgen, home):
    (home / "mine").write_text("precious")
    assert noirgen(f"play --save {home}/mine")[0] == 1
    assert (home / "mine").read_text() == "precious"


def test_a_name_is_not_read_as_terminal_markup(noirgen):
    assert "[/x] [bold]Doe" in noirgen("play --name '[/x] [bold]Doe\x1b'", "sheet\n")[1]


def test_the_dice_take_a_negative_modifier(noirgen):
    assert " - 2 = " in noirgen("roll -2 --seed 1")[1]


def test_ctrl_c_loses_nothing(noirgen):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", "--json"], text=True, **pipes) as game:
        print("1", file=game.stdin, flush=True)
        game.stdout.readline()
        last = json.loads(game.stdout.readline())
        game.send_signal(signal.SIGINT)
        assert "Traceback" not in game.stderr.read()
    assert turns(noirgen("resume --json")[1])[0]["choices"] == last["choices"]


def test_a_seed_gives_the_same_bytes_under_any_hash_seed():
    def output(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(
            [*COMMAND, *["movie", "--seed", "h", "--count", "6", "--json"]], env=env
        )

    assert output("1") == output("2")


@pytest.mark.parametrize("example", ["city.md", "crime.md", "movie.txt"])
def test_the_examples_are_current(noirgen, example):
    """To bring one up to date, run the command on its last line and save the output."""
    text = (ROOT / "examples" / example).read_text(encoding="utf-8")
    assert noirgen(text.splitlines()[-1].partition("noirgen ")[2])[1] == text


def test_the_readme_shows_real_output():
    shown = (ROOT / "README.md").read_text(encoding="utf-8").split("```text\n")[1].split("```")[0]
    assert shown in (ROOT / "examples" / "movie.txt").read_text(encoding="utf-8")


def test_a_stored_city_is_the_same_in_city_crime_and_play(noirgen, home):
    noirgen(f"city --seed lot --era 1920s --out {home}/case.json")
    fresh, stored = (
        noirgen(f"crime {a}")[1] for a in ("--seed lot --era 1920s", f"--from {home}/case.json")
    )
    assert fresh.splitlines()[:-1] == stored.splitlines()[:-1]
    played = (
        noirgen(f"play --json {a}", "1\n")[1]
        for a in ("--seed lot --era 1920s", f"--from {home}/case.json")
    )
    assert len(set(played)) == 1


@pytest.mark.parametrize("out", ["a.json", "a.html", "a.md", "a.txt", "vault --format obsidian"])
def test_nothing_is_written_over_without_force(noirgen, home, out):
    def files():
        return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    assert noirgen(f"city --seed 1 --out {home}/{out}")[0] == 0
    before = files()
    code, _, err = noirgen(f"city --seed 2 --out {home}/{out}")
    assert (code, "--force" in err, files()) == (1, True, before)
    assert noirgen(f"city --seed 2 --force --out {home}/{out}")[0] == 0
    assert files() != before


def test_a_batch_that_fails_midway_leaves_the_old_file_whole(noirgen, home):
    (home / "a.json").write_text("precious")
    name = turns(noirgen("city --seed 1 --format json")[1])[0]["people"][0]["name"]
    code, *_ = noirgen(f'city --seed 1 --count 3 --rename "{name}=X" --force --out {home}/a.json')
    assert (code, [path.read_text() for path in home.iterdir()]) == (2, ["precious"])


def test_check_names_the_file_the_key_and_the_fix(noirgen, home):
    (home / "mine.toml").write_text('[[beats]]\nid = "x"\ntext = "{freind} took a apple."')
    code, _, err = noirgen(f"check {home}")
    assert (code, err.count("mine.toml: beats.x.text: ")) == (1, 2)
    assert noirgen(f"check {ROOT}/examples/packs/river-town")[0] == 0


def test_the_journal_is_the_story_in_markdown_or_html(noirgen):
    noirgen("play --seed 1 --name '<b>Doe'", "1\n" * 300)
    assert "## The End: " in noirgen("journal")[1]
    assert "&lt;b&gt;Doe" in noirgen("journal --format HTML")[1]


def test_a_closed_pipe_is_quiet():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "city", "--count", "500"], **pipes) as batch:
        batch.stdout.readline()
        batch.stdout.close()
        assert batch.stderr.read() == b""


def test_the_shell_completes_a_value():
    env = os.environ | {"_NOIRGEN_COMPLETE": "complete_bash", "COMP_CWORD": "3"}
    words = {"COMP_WORDS": "noirgen city --era ne"}
    assert subprocess.check_output(COMMAND, env=env | words, text=True).split() == ["near-future"]
