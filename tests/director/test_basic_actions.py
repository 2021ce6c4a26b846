import pytest
from stage import MISS, STRONG, WEAK, a_take, cue, pick, visit

from noirgen.director import inquiry
from noirgen.model.beats import Beat, Option, Outcome
from noirgen.model.cast import Belonging
from noirgen.rules.events import BeatPlayed


def prices_paid(take):
    return [event.beat for event in take.events if isinstance(event, BeatPlayed)]


def go_after(take, method):
    """Go for the deed's need, as if it were carried in this way."""
    clue = take.city.case.clue_on("need")
    teller = {"search": "", "force": take.city.toughs[0].id}.get(method, "p1")
    cue(take, "inquire", clue.id, teller, method)
    return clue.id


def test_a_strong_search_finds_the_clue_for_nothing():
    take = a_take([STRONG])
    assert go_after(take, "search") in take.movie.found
    assert take.movie.choices[-1].text == "Leave"


def test_a_weak_search_finds_it_and_the_player_picks_the_price():
    take = a_take([WEAK])
    assert go_after(take, "search") in take.movie.found
    assert len(take.movie.choices) == 3
    pick(take, "regret")
    assert prices_paid(take)[0].startswith("regret")


def test_a_missed_search_hurts_and_the_clue_comes_a_scene_later():
    take = a_take([MISS])
    clue = go_after(take, "search")
    assert pick(take, "You get hurt").injury == {"r1": 1}
    assert clue not in take.movie.found
    inquiry.deliver(take)
    assert clue in take.movie.found


def test_a_weak_talk_gets_the_clue_for_a_promise_or_a_betrayal_that_is_owed():
    take = a_take([WEAK])
    assert go_after(take, "charm") in take.movie.found
    assert prices_paid(take)[0].startswith(("promise", "betrayal"))
    assert take.movie.threads


def test_a_missed_talk_gives_them_something_on_you():
    take = a_take([MISS])
    assert go_after(take, "charm") not in take.movie.found
    assert prices_paid(take)[0].startswith("leverage")


@pytest.mark.parametrize(
    ("dice", "dealt", "price"),
    [(STRONG, 1, "Leave"), (WEAK, 1, "Someone else takes it"), (MISS, 0, "Take a bad way out")],
)
def test_leaning_on_a_tough(dice, dealt, price):
    take = a_take([dice])
    assert (go_after(take, "force") in take.movie.found) == bool(dealt)
    assert take.movie.injury.get(take.city.toughs[0].id, 0) == dealt
    assert take.movie.choices[-1].text == price


@pytest.mark.parametrize(("dice", "enough"), [(STRONG, True), (WEAK, True), (MISS, False)])
def test_help_is_the_one_that_lifts_a_friends_six_to_seven(dice, enough):
    take = a_take()
    friend = take.city.roles[1]
    six = 6 - friend.motivations["brains"]
    take = a_take([dice, (six // 2, six - six // 2)])
    visit(take, "l1", friend.id)
    clue = take.city.case.clue_on("need").id
    assert (clue in cue(take, "help_out", clue, "", friend.id).found) == enough


def a_brawl(take):
    heavy = take.city.parts["heavy"]
    hurt = Outcome(text="Ouch.", effects=("harm {r1} 1",))
    fight = Option(
        label="Fight",
        roll="fight",
        foe=f"{{{heavy}}}",
        strong=Outcome(text="Won."),
        weak=hurt,
        miss=hurt,
    )
    return heavy, cue(take, "option", "0", beat=Beat(threat="violence", options=(fight,)))


@pytest.mark.parametrize(("dice", "dealt", "taken"), [(STRONG, 2, 0), (WEAK, 1, 1), (MISS, 0, 1)])
def test_a_gun_deals_its_injury_in_full_by_half_or_not_at_all(dice, dealt, taken):
    heavy, movie = a_brawl(a_take([dice], belongings=(Belonging(name="gun", injury=2),)))
    assert (movie.injury.get(heavy, 0), movie.injury.get("r1", 0)) == (dealt, taken)


def test_a_won_fight_yields_something_and_a_loud_one_brings_the_police():
    loud = Belonging(name="gun", injury=2, tags=("loud",))
    _, movie = a_brawl(a_take([STRONG], belongings=(loud,), heat=0))
    assert (len(movie.pointers), movie.heat) == (1, 1)


def test_an_unreliable_weapon_fails_on_a_miss():
    _, movie = a_brawl(
        a_take([MISS], belongings=(Belonging(name="gun", injury=2, tags=("unreliable",)),))
    )
    assert movie.belongings == ()


def test_a_blackjack_knocks_out_on_a_five_or_six():
    def blows_taken(turn):
        club = Belonging(name="blackjack", injury=1, tags=("ko",))
        return a_brawl(a_take([WEAK], belongings=(club,), turn=turn))[1].injury.get("r1", 0)

    assert 10 < [blows_taken(turn) for turn in range(60)].count(0) < 30


def test_a_person_dies_of_two_injury():
    take = a_take([STRONG], belongings=(Belonging(name="gun", injury=2),))
    heavy, _ = a_brawl(take)
    assert cue(take, "casualties").gone[heavy] == "dead"


def test_something_expensive_buys_a_witness_with_no_roll():
    take = a_take(belongings=(Belonging(name="watch", tags=("expensive",)),))
    clue = take.city.case.clue_on("need").id
    movie = cue(take, "buy", clue, "p1", "watch")
    assert (movie.found, movie.belongings) == ((clue,), ())


def confronted(kind, act):
    take = a_take(act=act)
    who = take.city.suspects[0]
    clue = take.city.case.clue_on(kind, who).id
    take = visit(a_take(act=act, found=(clue,), heard=(who,)), "l2", who)
    cue(take, "show", who, clue)
    if who in take.movie.cracked:
        take.choose(take.movie.choices[0].cue)
        cue(take, "errand", who)
    return who in take.movie.cracked, take.city.case.clue_on(
        "whereabouts", who
    ).id in take.movie.found


def test_only_the_clue_that_contradicts_a_story_breaks_it():
    assert confronted("motive", 2) == (False, False)
    assert confronted("break", 2) == (True, True)


def test_whereabouts_wait_for_the_turn():
    assert confronted("break", 1) == (True, False)
