import asyncio

import pytest
from stage import a_city

from noirgen import Game, Options, load_game
from noirgen.play.sitting import Sitting
from noirgen.prep.setup import SetUp
from noirgen.prep.sources import Sources
from noirgen.tui.app import Theater
from noirgen.tui.command_line import CommandLine
from noirgen.tui.menu import Item


def seen(app):
    """The screen as text, on one line."""
    update = app.screen._compositor.render_strips()
    return " ".join(" ".join(strip.text for strip in update).split())


def watch(app, scene, size=(80, 24)):
    async def run():
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            await scene(pilot)

    asyncio.run(run())


@pytest.fixture
def app(home):
    return Theater(Sitting.begin(Game(a_city(name="[/x] [bold]Doe")), home / "movie.json"))


def test_one_key_starts_a_movie_and_numbers_play_it_to_the_end(home):
    setup = SetUp(Options(seed="keys", roles=3), Sources())
    app = Theater(setup=setup, begin=lambda city: Sitting.begin(Game(city), home / "movie.json"))
    picked = []

    async def scene(pilot):
        assert setup.city.title.upper() in seen(app)
        await pilot.press("enter")
        while not app.sitting.game.turn.over:
            await pilot.press("1", *["enter"] * (len(app.sitting.game.turn.choices) > 9))
            picked.append(bool(app.screen.query(".picking")))
            assert "Questions" in seen(app)
        await pilot.press(*["pagedown"] * 9)
        assert "THE END" in seen(app)

    watch(app, scene)
    assert any(picked)
    assert load_game(home / "movie.json").turn.over


def test_the_set_up_takes_a_pick_and_a_typed_name_and_refuses_a_bad_one():
    setup = SetUp(Options(seed="keys", era="1930s"), Sources())
    app = Theater(setup=setup)

    async def scene(pilot):
        await pilot.press("down", "enter", "up", "enter")
        await pilot.press("down", "down", "down", "enter", "x", "enter")
        assert 'no "x"' in seen(app)
        await pilot.press("escape", *["down"] * 4, "enter", *"Jo", "enter")
        assert "You are Jo" in seen(app)

    watch(app, scene)
    assert (setup.city.era, setup.city.lead.name) == ("1920s", "Jo")


def test_enter_reads_on_and_picks_nothing_until_a_choice_is_lit(app):
    frames = app.sitting.game.reel.frames

    async def scene(pilot):
        assert "[/x] [bold]Doe" in seen(app)
        assert "More" in seen(app)
        await pilot.press(*["enter"] * 8)
        assert (len(frames), "More" in seen(app)) == (1, False)
        await pilot.press("down", "enter")
        await pilot.pause()
        assert len(frames) == 2
        assert "Check It Out" in seen(app)

    watch(app, scene)


def test_a_click_picks_a_choice(app):
    async def scene(pilot):
        await pilot.press("pagedown", "pagedown", "pagedown")
        await pilot.click(app.screen.query(Item).last())

    watch(app, scene, (140, 45))
    assert app.sitting.game.reel.frames[-1].chosen == "Leave"


def test_the_command_line_completes_and_remembers(app):
    async def scene(pilot):
        line = app.screen.query_one(CommandLine)
        await pilot.press(*"noteb", "tab")
        assert line.value == "notebook"
        await pilot.press("enter", *"note 2", "enter", "ctrl+p", "up")
        assert line.value == "notebook"

    watch(app, scene)
    assert [note.text for note in app.sitting.game.reel.notes] == ["2"]


def test_each_page_is_a_key_away(app):
    pages = {"f1": "oracle", "f2": "The deed", "f3": "A suspect", "f4": "Feeling"}
    pages |= {"f5": "You are here", "f6": "Moxie", "f7": "Open:"}

    async def scene(pilot):
        for key, words in pages.items():
            await pilot.press(key)
            assert words in seen(app)
        await pilot.press("escape")
        assert "Scene 1" in seen(app)

    watch(app, scene)


@pytest.mark.parametrize("no_color", [False, True])
def test_the_terminal_keeps_its_own_background_and_under_no_color_its_own_ink(
    home, monkeypatch, no_color
):
    if no_color:
        monkeypatch.setenv("NO_COLOR", "1")
    app = Theater(Sitting.begin(Game(a_city()), home / "movie.json"))

    async def scene(pilot):
        strips = app.screen._compositor.render_strips()
        styles = {each.style for strip in strips for each in strip if each.text.strip()}
        assert all(not style.bgcolor or style.bgcolor.is_default for style in styles)
        assert all(not style.color or style.color.is_default for style in styles) == no_color

    watch(app, scene)
