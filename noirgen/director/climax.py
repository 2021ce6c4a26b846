"""The accusation, the showdown, the noir choice and what it costs."""

import re

from noirgen.content.notes import fixed
from noirgen.director import inquiry
from noirgen.director.continuity import mood
from noirgen.director.cues import step
from noirgen.director.drama import own_up
from noirgen.director.stances import stance
from noirgen.model.case import POINTS
from noirgen.model.effects import Effect
from noirgen.mystery.errands import errand_of, had_the_time, side_of
from noirgen.mystery.first_person import as_lead, to_their_face
from noirgen.mystery.solver import standing
from noirgen.rules import effects, notebook, questions, rolls, stage
from noirgen.rules.movie import TOO_HOT, Choice, ChoiceKind, Cue, Movie
from noirgen.rules.ruleset import Contest
from noirgen.rules.take import Take

_VERDICTS: dict[str, ChoiceKind] = {
    "law": "decide",
    "price": "decide",
    "mercy": "decide",
    "blood": "fight",
}
# The Injury that the accused deals. One who has confessed has nothing left to lose.
_LASHES_OUT = {True: {"weak": 1, "miss": 2}, False: {"miss": 1}}


@step
def showdown(take: Take) -> None:
    stage.last_act(take)
    inquiry.deliver(take)
    take.phrase("eve")
    choices = [
        Choice(fixed("label_name", who=who), "accuse", Cue("name", (who,)), who)
        for who in take.city.suspects
    ]
    walk = Choice(fixed("label_walk_away"), "decide", Cue("walk_away"))
    take.offer([*choices, *stance(take.movie).last_resorts(take), walk], take.city.crime.question)


@step
def walk_away(take: Take) -> None:
    stage.begin_scene(take, None, take.rules.last_stop(take.movie, take.city.crime.location))
    take.mark("verdict none")
    take.phrase("walked_away")
    take.then(Cue("reckoning"))


@step
def name(take: Take, who: str) -> None:
    accused = take.city.characters[who]
    notebook.accuse(take, who)
    stage.begin_scene(take, None, take.rules.last_stop(take.movie, accused.base or ""))
    stage.enter(take, who)
    take.rules.accusing(take, who)
    take.phrase("showdown", [_manner(take.movie, who)], who=who)
    if ally := _ally(take.movie):
        stage.enter(take, ally)
        take.phrase("showdown_ally", ally=ally)
    take.then(*(Cue("point", (point,)) for point in POINTS), Cue("break_them"))


def _manner(movie: Movie, who: str) -> str:
    """Someone whom the lead has wronged is in no mood to be genial."""
    manner = movie.city.characters[who].manner
    return "hard" if manner == "genial" and movie.wronged(who) else manner


def _ally(movie: Movie) -> str | None:
    return next((who for who in movie.standing_by if who != movie.accused), None)


@step
def point(take: Take, which: str) -> None:
    movie = take.movie
    clues = [c for c in map(take.city.case.clue, movie.found) if c.claim.about == movie.accused]
    choices = [
        Choice(clue.text, "accuse", Cue("lay", (which, clue.id)), clue.id)
        for clue in clues
        if clue.id not in movie.laid
    ]
    wanted = ((POINTS[which], movie.accused),)
    bluff = Choice(fixed("label_bluff"), "accuse", Cue("lay", (which, "")), seeks=wanted)
    take.offer([*choices, bluff], fixed(f"asking_{which}", who=movie.accused or ""))


@step
def lay(take: Take, which: str, clue_id: str) -> None:
    who, case = take.movie.accused or "", take.city.case
    if not clue_id:
        take.phrase(f"bluff_{which}", who=who)
        return
    clue, before = case.clue(clue_id), proof(take.movie)
    deed = {"means": case.clue_on("need"), "opportunity": case.clue_on("when")}.get(which)
    fits = clue.claim.kind == POINTS[which]
    recap = [deed.text] if fits and deed and deed.id in take.movie.found else []
    notebook.lay_down(take, clue_id, counts=fits)
    if not fits:
        take.phrase(f"out_to_show_{which}", who=who)
        take.run_on()
    # Times prove nothing until somebody does the sum, so the lead does it aloud.
    argued = recap and which == "opportunity"
    claims = recap if argued else [*recap, clue.text]
    if fits and which != "opportunity":
        claims = [to_their_face(each, who) for each in claims]
    claim = " ".join(claims)
    take.phrase(f"lay_{which}" if fits else "lay_other", voice="mention", who=who, claim=claim)
    if argued:
        _argue(take, who)
    reply = "point_lands" if proof(take.movie) > before else "point_fails"
    take.phrase(reply if fits else "point_misplaced", who=who)


def _argue(take: Take, who: str) -> None:
    case = take.city.case
    leaves = "free" if had_the_time(case, who) else "clear"
    key = f"argue_{case.reasoning}_{leaves}_{side_of(case, who)}"
    errand = dict(errand_of(case, who))
    # By now they both know the place, so it is "the rest home", and no longer "a" one.
    errand["haunt"] = re.sub("^an? ", "the ", errand["haunt"])
    take.tell(fixed(key, **errand), voice="mention")


def proof(movie: Movie) -> int:
    """How many of motive, means and opportunity the Clues laid down really show."""
    found = map(movie.city.case.clue, movie.found)
    claims = [c.claim for c in found if f"counts {c.id}" in movie.marks or not c.claim.about]
    return standing(movie.accused or "", claims).proved


@step
def break_them(take: Take) -> None:
    movie = take.movie
    bonus = proof(movie) - 1 + bool(_ally(movie)) - (movie.heat >= TOO_HOT)
    label = fixed("label_press", who=movie.accused or "")
    own = take.rules.odds(movie, "talk", movie.accused)
    detail = own or f"{fixed('action_showdown')} {bonus:+}"
    press = Choice(label, "accuse", Cue("press", (str(bonus),)), movie.accused, detail, True)
    if movie.settings.own_dice or own:
        take.offer([press])
    else:
        take.then(press.cue)


@step
def press(take: Take, bonus: str) -> None:
    movie, case = take.movie, take.city.case
    who = movie.accused or ""
    manner = [_manner(movie, who)]
    tier = take.rules.decide(take, Contest("showdown", "talk", who))
    tier = tier or rolls.roll_flat(take, fixed("action_showdown"), int(bonus), "showdown")
    take.then(Cue("judge"))
    for points in range(proof(movie) + 1):
        take.mark(f"points {points}")
    if who == case.culprit and proof(movie) == len(POINTS):
        take.mark("proved")
    if who == case.culprit and (proof(movie) == len(POINTS) or tier != "miss"):
        take.mark("confessed")
        if proof(movie) < len(POINTS) - 1:
            take.phrase("breaks_unproved", who=who)
        take.phrase("breaks", manner, who=who)
        take.tell(case.suspect(who).confession, voice="mention")
        take.phrase("confession_goes_on", who=who)
        take.tell(case.confession, voice="mention")
        if case.loose_end:
            take.phrase("loose_end")
            take.run_on()
            take.tell(case.loose_end, voice="mention")
        if who == case.client:
            take.phrase("client_confesses", who=who)
        questions.answer(take, "second", case.second.answer)
        questions.answer(take, "central", fixed("answer_central", who=who))
    else:
        take.phrase("denies", manner, who=who)
    if movie.settings.ending == "lead-dies" and not movie.mortal:
        take.phrase("showdown_fatal", who=who)
        effects.wound_mortally(take)
    elif harm := _LASHES_OUT["confessed" in take.movie.marks].get(tier):
        take.phrase("showdown_weak" if harm == 1 else "showdown_miss", who=who)
        if harm == 1 and (ally := _ally(movie)):
            take.phrase("ally_steps_in", ally=ally, who=who)
        else:
            if harm == 1:
                take.run_on()
                take.phrase("blow_lands", who=who)
            effects.apply(take, Effect("harm", movie.lead, amount=harm))


@step
def judge(take: Take) -> None:
    who = take.movie.accused or ""
    take.offer(
        (
            Choice(
                fixed(f"label_{verdict}", who=who),
                kind,
                Cue("verdict", (verdict,)),
                who,
                fixed(f"catch_{verdict}", who=who),
                rolls=kind == "fight",
                seeks=((verdict, who),),
            )
            for verdict, kind in _VERDICTS.items()
            if verdict in take.rules.verdicts
        ),
        fixed("asking_verdict", who=who),
    )


@step
def verdict(take: Take, which: str) -> None:
    movie = take.movie
    who = movie.accused or ""
    take.mark(f"verdict {which}")
    take.then(Cue("reckoning"))
    tier = "strong"
    if which == "blood":
        tier = rolls.roll_action(take, "fight", "blood", inquiry=False, other=who)
    take.phrase(f"{which}_{'confessed' if 'confessed' in movie.marks else 'denied'}", who=who)
    if tier != "strong":
        take.phrase("blood_returned", who=who)
        effects.apply(take, Effect("harm", movie.lead, amount=1))
    if which == "price" and take.city.stance == "collect" and "confessed" in movie.marks:
        take.phrase("price_is_the_bag", who=who)
    if which == "blood":
        effects.apply(take, Effect("kill", who))


@step
def reckoning(take: Take) -> None:
    """Nobody leaves unscathed. The player chooses what goes."""
    movie, lead = take.movie, take.city.lead
    take.then(Cue("curtains"), Cue("montage"))
    if movie.settings.ending == "lead-dies" and not movie.mortal:
        take.phrase("fatal_in_custody" if "caught" in movie.marks else "fatal_afterwards")
        effects.wound_mortally(take)
    if movie.settings.ending == "solved" or take.movie.mortal or "caught" in movie.marks:
        return
    hooked = [who for who in movie.bonds if take.city.hook_with(who)]
    # Nobody ends by selling the one whom they spent the Movie shielding.
    shielded = take.city.case.obvious if take.city.stance == "shield" else None
    spared = (*movie.severed, *movie.gone, movie.accused, shielded)
    left = [who for who in hooked if who not in spared and mood(movie, who) != "cold"]
    costs = [("hook", max(left, key=movie.bond))] if left else []
    costs += [("secret", "")] * (lead.id not in movie.exposed)
    costs += [("goal", "")] * movie.goals.get(lead.id, False)
    if costs:
        if "verdict blood" in movie.marks and movie.accused:
            take.phrase("killing_passed_over", who=movie.accused)
        take.phrase("reckoning", ["walked"] * (not movie.accused))
        choices = (
            Choice(fixed(f"label_cost_{what}", who=who), "decide", Cue("cost", (what, who)))
            for what, who in costs
        )
        take.offer(choices, fixed("asking_cost"))


@step
def cost(take: Take, what: str, who: str) -> None:
    lead = take.city.lead
    if what == "secret":
        own_up(take)
    if what == "goal":
        take.phrase("goal_in_hand", goal=as_lead(lead.goal.wish, lead.id))
    take.phrase(f"cost_{what}", who=who)
    take.mark(f"paid with {who or what}")
    if what == "goal":
        effects.forfeit_goal(take)
    else:
        effects.apply(take, Effect("sever", who) if who else Effect("expose", lead.id))


@step
def curtains(take: Take) -> None:
    """On a 10+ there is time for one last deed, which wins a Goal that is not already lost."""
    movie, last_deed = take.movie, False
    if not movie.mortal:
        return
    if take.rules.by_the_book:
        tier = rolls.roll_flat(take, fixed("action_curtains"), 0, "curtains", movie.lead)
        last_deed = tier == "strong" and movie.goals.get(movie.lead, True)
    take.phrase("strength_gone")
    take.phrase("curtains_last_deed" if last_deed else "curtains")
    if last_deed:
        stage.settle_goal(take, movie.lead, True)
