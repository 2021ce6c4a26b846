"""Going after a Clue: searching, asking, leaning, paying, or backing someone who does."""

from collections.abc import Iterator

from noirgen.content.notes import fixed
from noirgen.director.cues import step
from noirgen.director.role_actions import before_roll
from noirgen.model.beats import BasicAction
from noirgen.model.case import Carrier, Clue, Method
from noirgen.model.dice import Tier
from noirgen.model.effects import Effect
from noirgen.model.slots import named
from noirgen.rules import cover_up, effects, notebook, rolls, stage
from noirgen.rules.movie import ROLLS_A_SCENE, Choice, Cue, Movie
from noirgen.rules.take import Take

_ON_THE_MENU = 3
_ACTIONS: dict[Method, BasicAction] = {
    "search": "check",
    "charm": "talk",
    "hook": "talk",
    "force": "fight",
}


def leads(movie: Movie, location: str | None) -> Iterator[tuple[Clue, Carrier]]:
    for clue in notebook.within_reach(movie):
        for carrier in notebook.carriers(movie, clue):
            offstage = carrier.teller and not movie.on_hand(carrier.teller)
            barred = offstage or f"closed {clue.id} {carrier.teller}" in movie.marks
            if carrier.location == location and carrier.method in _ACTIONS and not barred:
                yield clue, carrier


def open_leads(movie: Movie) -> list[tuple[Clue, Carrier]]:
    """The few most pressing here: what the lead was pointed to, and one for each witness."""
    if len(movie.scene.rolls) >= ROLLS_A_SCENE:
        return []
    every = sorted(leads(movie, movie.scene.location), key=lambda x: x[0].id not in movie.pointers)
    firsts: dict[str, tuple[Clue, Carrier]] = {}
    for clue, carrier in every:
        firsts.setdefault(carrier.teller or clue.id, (clue, carrier))
    # A motive comes free with the suspect, so it is offered only where there is nothing else.
    worthwhile = [pair for pair in firsts.values() if pair[0].claim.kind != "motive"]
    return worthwhile[:_ON_THE_MENU] or list(firsts.values())[:2]


def openings(movie: Movie, found: list[tuple[Clue, Carrier]]) -> dict[BasicAction, str | None]:
    """The Basic Actions by which a Clue can be reached here, each with its witness."""
    if movie.city.stance == "guilty":
        loose = ((clue, clue.carriers[at]) for clue, at in cover_up.exposed_carriers(movie))
        here = (pair for pair in loose if pair[1].location == movie.scene.location)
        found = [pair for pair in here if movie.on_hand(pair[1].teller or "")]
    ways = {_ACTIONS[carrier.method]: carrier.teller for _, carrier in reversed(found)}
    # Whoever can be asked can be frightened, by a Role who works that way.
    if "talk" in ways:
        ways.setdefault("fight", ways["talk"])
    return ways


def choices(take: Take, found: list[tuple[Clue, Carrier]]) -> Iterator[Choice]:
    movie = take.movie
    for clue, carrier in found:
        action = _ACTIONS[carrier.method]
        key = f"label_search_{clue.claim.kind}" if action == "check" else f"label_{carrier.method}"
        odds = rolls.odds(movie, action, carrier.teller)

        yield _choice(take, clue, carrier, key, action, "inquire", odds)
    for clue, carrier in found:
        if take.rules.by_the_book and (helper := _helper(movie, clue, carrier)):
            key = "label_help_ask" if carrier.teller else "label_help_search"
            odds = rolls.odds(movie, "help")
            yield _choice(take, clue, carrier, key, "help", "help_out", odds, helper)
            break
    valuable = movie.carrying("expensive")
    for clue, carrier in found:
        if valuable and carrier.teller and carrier.method != "hook":
            label = fixed(
                "label_pay", teller=carrier.teller, topic=notebook.topic(take.movie, clue)
            )
            cue = Cue("buy", (clue.id, carrier.teller, valuable.name))
            catch, seeks = fixed("catch_pay", thing=valuable.name), clue.claim
            yield Choice(
                label, "decide", cue, carrier.teller, catch, False, ((seeks.kind, seeks.about),)
            )
            break


def _choice(
    take: Take,
    clue: Clue,
    carrier: Carrier,
    key: str,
    action: BasicAction,
    cue: str,
    odds: str,
    helper: str = "",
) -> Choice:
    claim, teller = clue.claim, carrier.teller or ""
    topic = notebook.topic(take.movie, clue)
    means = take.city.case.means_topic
    label = fixed(
        key, means=means, who=claim.about or "", teller=teller, topic=topic, helper=helper
    )
    args = (clue.id, teller, helper or carrier.method)
    seeks = ((claim.kind, claim.about),)
    return Choice(label, action, Cue(cue, args), teller or claim.about, odds, True, seeks)


def _helper(movie: Movie, clue: Clue, carrier: Carrier) -> str | None:
    """A Role who is here, is willing, and is not the one being looked into."""
    roles = (who for who in movie.scene.present[1:] if movie.city.role(who))
    others = (who for who in roles if who not in (clue.claim.about, carrier.teller))
    willing = (who for who in others if movie.bond(who) >= 0 and carrier.method != "force")
    return next(willing, None)


@step
def inquire(take: Take, clue_id: str, teller: str, method: Method) -> None:
    clue, action = take.city.case.clue(clue_id), _ACTIONS[method]
    stage.begin_move(take, teller)
    before_roll(take, action)
    tier = rolls.roll_action(take, action, clue_id, inquiry=True, other=teller)
    other = teller or take.movie.place.extra.id
    take.then(Cue("price", (action, tier, other)))
    if action == "check":
        _approach_thing(take, clue)
    else:
        again = ["again"] if not take.once(f"asked {teller}") else []
        manner = [take.city.characters[teller].manner] if named(teller) else []
        topic = notebook.topic(take.movie, clue)
        take.phrase(f"{method}_{_hit(tier)}", again + manner, "mention", teller=teller, topic=topic)
    if action != "fight" or tier != "miss":
        _learn(take, clue, teller, tier)
    if action == "fight" and tier != "miss":
        effects.apply(take, Effect("harm", teller, amount=1))


def _hit(tier: Tier) -> str:
    return "miss" if tier == "miss" else "hit"


def _approach_thing(take: Take, clue: Clue) -> None:
    who, kind = clue.claim.about or "", clue.claim.kind
    if kind in ("need", "motive"):
        take.phrase(f"search_{kind}")
    elif take.once(f"searched {who}"):
        take.tell(take.movie.place.stashes, voice="mention", who=who)
    else:
        take.phrase("search_again", voice="mention", who=who)


def _learn(take: Take, clue: Clue, teller: str, tier: Tier) -> None:
    """A Clue is never lost to the dice: a miss puts it off a Scene. A 10+ may carry two."""
    if tier == "miss":
        if not teller:
            take.phrase("search_miss")
        notebook.delay(take, clue, teller or None)
        return
    reveal(take, clue, teller)
    same_source = (
        other
        for other, carrier in leads(take.movie, take.movie.scene.location)
        if (carrier.teller or "") == teller
        and (teller or other.claim.about == clue.claim.about)
        and other.claim.kind != "motive"
    )
    if tier == "strong" and (second := next(same_source, None)):
        key = "told_more" if teller else "found_more"
        take.phrase(key, voice="mention", teller=teller, topic=notebook.topic(take.movie, second))
        reveal(take, second, teller)


def reveal(take: Take, clue: Clue, teller: str | None) -> None:
    take.tell(clue.told if teller else clue.found, voice="mention")
    notebook.find(take, clue)


@step
def help_out(take: Take, clue_id: str, teller: str, helper: str) -> None:
    clue, role = take.city.case.clue(clue_id), take.city.role(helper)
    assert role
    stage.begin_move(take, teller)
    helped = rolls.roll_action(take, "help", clue_id, inquiry=True)
    take.then(Cue("price", ("help", helped, helper)))
    action: BasicAction = "talk" if teller else "check"
    own = role.motivations["moxie" if teller else "brains"] + (helped != "miss")
    name = fixed("another_rolls", who=helper, action=fixed(f"action_{action}"))
    tier = rolls.roll_flat(take, name, own, "other")
    topic = notebook.topic(take.movie, clue)
    take.phrase(
        f"help_{action}_{_hit(tier)}", voice="mention", helper=helper, teller=teller, topic=topic
    )
    if tier == "miss":
        notebook.delay(take, clue, teller or None)
    else:
        _learn(take, clue, teller, tier)


@step
def buy(take: Take, clue_id: str, teller: str, valuable: str) -> None:
    clue = take.city.case.clue(clue_id)
    stage.begin_move(take, teller)
    take.phrase(
        "bought",
        voice="mention",
        teller=teller,
        thing=valuable,
        topic=notebook.topic(take.movie, clue),
    )
    reveal(take, clue, teller)
    effects.apply(take, Effect("lose", word=valuable))


def deliver(take: Take) -> None:
    """What was put off arrives. Whereabouts wait for Act Two, and then come one to a Scene."""
    recalling, last = False, None
    for waiting in take.movie.delayed:
        clue = take.city.case.clue(waiting.clue)
        about, teller = clue.claim.about or "", waiting.teller
        if clue.claim.kind == "whereabouts" and not teller:
            if take.movie.act == 1 or (take.movie.act == 2 and not take.once("record")):
                continue
            take.phrase("errand_checked_later", voice="mention", who=about)
        elif teller:
            if teller == take.movie.scene.offstage and take.movie.act < 3:
                continue
            gone = teller in take.movie.gone
            key = "told_by_letter" if gone else "told_more" if teller == last else "told_later"
            take.mark(f"warmed {teller}")
            take.phrase(key, voice="mention", teller=teller, topic=notebook.topic(take.movie, clue))
        else:
            key = "found_later_too" if recalling else "found_later"
            take.phrase(key, voice="mention", topic=notebook.topic(take.movie, clue))
        recalling, last = not teller and clue.claim.kind != "whereabouts", teller
        reveal(take, clue, teller)
