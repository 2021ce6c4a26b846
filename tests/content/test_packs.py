import re
import shutil
from pathlib import Path

import pytest

from noirgen import Game, NoirgenError, Options, city_json, generate_city, load_game, save_game
from noirgen.content.library import repertoire
from noirgen.content.packs import examine
from noirgen.play.bots import careful_bot, play_out
from noirgen.prose.names import fill

EXAMPLE = Path(__file__).parents[2] / "examples" / "packs" / "river-town"


@pytest.fixture
def pack(home):
    return Path(shutil.copytree(EXAMPLE, home / "pack"))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def a_city(pack, seed=1):
    return generate_city(Options(seed=seed, era="teens", pack=pack))


def shown(city):
    return {key: value for key, value in city_json(city).items() if key != "sealed"}


def test_the_example_has_no_faults_and_all_of_it_turns_up():
    assert examine([str(EXAMPLE)]).faults == []
    cities = [a_city(EXAMPLE, seed) for seed in range(10)]
    assert {city.parts["city"] for city in cities} <= {"Cairo Landing", "Three Forks"}
    assert all(1914 <= city.year <= 1917 for city in cities)
    assert "lock_house" in {place.kind for city in cities for place in city.locations}
    assert "high_water" in {trouble.id for city in cities for trouble in city.troubles}
    assert "Vidrine" in {who.short for city in cities for who in city.characters.values()}


def test_a_movie_made_with_a_pack_goes_on_without_it(pack, home):
    save_game(Game(a_city(pack)), home / "movie.json")
    shutil.rmtree(pack)
    game = load_game(home / "movie.json")
    assert "ferry_with_no_lamp" in [beat.id for beat in repertoire(game.movie.city.stock).beats]
    assert [turn.over for turn, _ in play_out(game, careful_bot)][-1]


def test_an_agenda_with_nothing_but_its_text_is_played(pack):
    places = pack / "places.toml"
    places.write_text(re.sub(r"(?m)^(move|won|lost) = .*", "", places.read_text()))

    def has_a_bare_move(seed):
        game = Game(a_city(pack, seed))
        assert [turn.over for turn, _ in play_out(game, careful_bot)][-1]
        bare = (each.id for each in game.movie.city.people if not each.agenda.move)
        return any(f"moved {who}" in game.movie.marks for who in bare)

    assert any(map(has_a_bare_move, range(40)))


def test_a_pack_reads_the_same_as_windows_and_a_word_processor_save_it(pack):
    clean = shown(a_city(pack))
    edit(pack / "places.toml", "{target}'s name", "{target}’s\u00a0 name")
    edit(pack / "places.toml", 'edge = "check"', 'Edge\u00a0= "Check"')
    edit(pack / "places.toml", '"war_vet"', '"War Vet"')
    edit(pack / "names" / "1910s.txt", "river she:", "\nRiver  SHE :")
    for path in (*pack.rglob("*.toml"), *pack.rglob("*.txt")):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b" \r\n"))
    (pack / "places.toml").rename(pack / "Places.TOML.txt")
    (pack / ".DS_Store").write_bytes(b"\0")
    assert shown(a_city(pack)) == clean


@pytest.mark.parametrize(
    ("file", "old", "new", "advice"),
    [
        ("places.toml", "shots =", "shot =", r'places.toml: locations\[1\].shot: .*"shots"'),
        ("places.toml", '"war_vet"', '"veteran"', r'regulars: no "veteran". Did you mean'),
        ("places.toml", "hand | he", "hand", "extras: each line needs its pronoun"),
        ("places.toml", "[40, 70]", "[70, 40]", "ages: it runs backwards"),
        ("places.toml", "[40, 70]", "[12, 70]", "Keep ages from 18"),
        ("places.toml", "A barge was", "{who} was", r'shots: no part "who" here'),
        ("places.toml", "no lock.", "#catch#", "phrases.catch: it loops"),
        ("places.toml", "catch =", "walk_uot = 'So.'\ncatch =", 'mean "walk_out"'),
        ("places.toml", '"lock_house"', '"pawnshop"', "that id is taken"),
        ("places.toml", '"check"', "check", r"line \d+.*Check the quotes"),
        ("beats.toml", '"mod +1"', "\"__import__('os')\"", "no effect"),
        ("eras/1910s/era.toml", 'like = "1900s"', "", "like: name the Era"),
        ("names/1910s.txt", "river he:", "river men:", "line 3: start it with"),
    ],
)
def test_a_fault_is_named_by_file_and_key_with_its_fix(pack, file, old, new, advice):
    edit(pack / file, old, new)
    with pytest.raises(NoirgenError, match=advice):
        a_city(pack)


def test_symbols_that_multiply_are_refused(pack):
    pools = "".join(f"s{n} = '{f'#s{n + 1}#' * 9}'\n" for n in range(30))
    (pack / "laughs.toml").write_text(f"[phrases]\nwalk_out = '#s0#'\n{pools}s30 = 'ha'")
    with pytest.raises(NoirgenError, match="over 2000 characters"):
        a_city(pack)


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (lambda pack: (pack / "more.yaml").write_text("a: b"), "would not be read"),
        (lambda pack: (pack / "big.toml").write_text("#" * 3_000_000), "over 2 MB"),
        (lambda pack: (pack / "wide.toml").write_text("a = 1", "utf-16"), "not UTF-8"),
        (lambda pack: (pack / "deep.toml").write_text("a = " + "[" * 5000), "nested too deeply"),
        (lambda pack: (pack / "again").symlink_to(pack), "loops"),
        (lambda pack: (pack / "eras" / "1910s").rename(pack / "eras" / "1915"), 'no Era "1915"'),
    ],
)
def test_a_file_that_cannot_be_used_is_never_passed_over(pack, make, advice):
    make(pack)
    with pytest.raises(NoirgenError, match=advice):
        a_city(pack)


def test_a_corpus_drifts_into_dreams_however_it_is_wrapped_and_stays_text(home):
    text = 'The {zeppelin} came down #low# over the "harbor" [at] dawn. It was full of wet bread.'
    (home / "a.txt").write_text(text)
    (home / "b.txt").write_bytes(b"\xef\xbb\xbf" + text.replace(" over ", "\r\nover  ").encode())
    first, second = (generate_city(Options(seed=1, corpus=home / f"{n}.txt")) for n in "ab")
    assert first.dreams == second.dreams
    assert "The {zeppelin} came down #low# over" in fill(first.dreams, first)
    assert first.case == generate_city(Options(seed=1)).case


def test_a_corpus_with_no_sentence_is_refused(home):
    (home / "a.txt").write_text("\n\nrain\n")
    with pytest.raises(NoirgenError, match="no sentence"):
        generate_city(Options(corpus=home / "a.txt"))
