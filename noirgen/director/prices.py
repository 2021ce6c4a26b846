"""What a 7-9 or a miss costs, and who picks."""

from noirgen.content.notes import fixed
from noirgen.director.beats import fresh_stock, play
from noirgen.director.cues import step
from noirgen.model.beats import Price
from noirgen.model.effects import Effect
from noirgen.rules import effects
from noirgen.rules.movie import Choice, Cue
from noirgen.rules.take import Take

_PLAYER_PICKS: dict[tuple[str, str], tuple[Price, ...]] = {
    ("check", "weak"): ("complicate", "regret", "ugly_choice"),
    ("check", "miss"): ("injury", "false_lead", "danger"),
    ("fight", "weak"): ("hit_me", "hit_other"),
    ("fight", "miss"): ("escalate", "way_out"),
    ("help", "weak"): ("endangered", "worse"),
}
_OTHERS_PICK: dict[tuple[str, str], tuple[Price, ...]] = {
    ("talk", "weak"): ("promise", "betrayal"),
    ("talk", "miss"): ("leverage",),
    ("help", "miss"): ("everyone",),
}


@step
def price(take: Take, action: str, tier: str, other: str) -> None:
    """`other` is the witness, the foe, or the Role who was helped."""
    picks = _PLAYER_PICKS.get((action, tier))
    if picks and not take.rules.by_the_book:
        pay(take, take.rng.choice(picks), other)
    elif picks:
        left = (each if fresh_stock(take, each, teller=other) else "plain" for each in picks)
        choices = (
            Choice(fixed(f"price_{p}"), "decide", Cue("pay", (p, other)), seeks=((p, None),))
            for p in dict.fromkeys(left)
        )
        take.offer(choices, fixed("asking_price"))
    elif picks := _OTHERS_PICK.get((action, tier)):
        # Those who dislike the lead are the ones who betray.
        pay(take, picks[-1] if take.movie.bond(other) < 0 else take.rng.choice(picks), other)


@step
def pay(take: Take, kind: str, other: str) -> None:
    """The same trouble does not come twice. With none left, it is simply the law."""
    if beat := fresh_stock(take, kind, teller=other):
        play(take, beat, free=True)
        # Whoever has just turned on the lead does not greet them as a friend afterward.
        if kind == "leverage" and take.movie.bond(other) >= 0:
            effects.apply(take, Effect("bond", other, amount=-1))
    else:
        take.phrase("price_plain")
        effects.apply(take, Effect("heat", amount=1))
