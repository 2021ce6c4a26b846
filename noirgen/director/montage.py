"""The Montage closes every story from what happened. Then the player may read the truth."""

import re

from noirgen.content.notes import fixed
from noirgen.director.continuity import estranged, introduced
from noirgen.director.cues import step
from noirgen.director.drama import own_up
from noirgen.director.others import all_living, wanting
from noirgen.director.stances import stance
from noirgen.model.cast import Role
from noirgen.model.dice import Roll, two_dice
from noirgen.model.effects import Effect
from noirgen.model.slots import slots_in
from noirgen.rules import effects, notebook, questions, stage
from noirgen.rules.events import Noted
from noirgen.rules.movie import Choice, Cue, Ending, Movie
from noirgen.rules.take import Take


def _verdict(movie: Movie) -> str:
    return next(mark.split()[1] for mark in movie.marks if mark.startswith("verdict"))


def _won(movie: Movie) -> bool:
    undone = movie.settings.ending == "punished" and movie.city.stance == "guilty"
    return stance(movie).won(movie, "proved" in movie.marks) and not undone


def _outcome(movie: Movie) -> str:
    """The key of the ending, as the accused lives it."""
    verdict = _verdict(movie)
    if movie.city.stance == "guilty":
        return verdict
    if not movie.accused:
        return "claimed" if {"bag won", "bag lost"} & set(movie.marks) else "walked_away"
    if movie.accused != movie.city.case.culprit:
        if movie.city.stance == "shield" and _won(movie):
            return "framed"
        return f"wrong_{verdict}"
    if verdict in ("law", "mercy") and movie.settings.ending == "righteous-lose":
        return "fixed"
    return "slipped" if verdict == "law" and "confessed" not in movie.marks else verdict


@step
def montage(take: Take) -> None:
    movie, city, case = take.movie, take.city, take.city.case
    outcome = _outcome(movie)
    take.mark("montage")
    take.note("note_montage")
    take.phrase(f"montage_{outcome}", voice="mention", who=movie.accused or "")
    if movie.settings.ending == "punished":
        _punish(take, outcome)
    result = f"{city.stance}_{'won' if _won(movie) else 'lost'}"
    if city.stance not in ("solve", "guilty") and not _told_already(movie):
        take.phrase(f"montage_{result}", voice="mention")
    if city.stance != "solve":
        questions.answer(take, "stance", fixed(f"answer_{result}"))
        questions.answer(take, "left", fixed("answer_left"))
    if not movie.clock and stance(movie).investigates:
        _stop_the_clock(take)
    close_threads(take)
    for role in city.roles[1:]:
        if role.id not in city.players:
            _role_shot(take, role)
            take.rules.after_the_shot(take, role)
    _people_shots(take)

    for who in city.suspects:
        notebook.answer_where(take, who)
    questions.answer(take, "first", case.first.answer)
    questions.answer(take, "how", case.how.answer)
    questions.answer(take, "second", case.second.answer)
    if movie.accused == case.culprit or movie.settings.ending == "punished":
        questions.answer(take, "central", fixed("answer_central", who=case.culprit))
    take.rules.before_the_last_shot(take)
    lead_shot(take)
    take.offer(
        [
            Choice(fixed("label_truth"), "decide", Cue("the_end", ("truth",))),
            Choice(fixed("label_no_truth"), "decide", Cue("the_end")),
        ],
        fixed("asking_closing_shot"),
    )


def _stop_the_clock(take: Take) -> None:
    """The lead never raced it. A kidnapper who confesses in time still gives up the place."""
    movie, crime = take.movie, take.city.crime
    in_time = "confessed" in movie.marks and "too late" not in movie.marks
    if in_time and crime.victim_is == "missing":
        take.tell(crime.clock.spoiled, voice="mention")
        effects.apply(take, Effect("clock", word="spoiled"))
        return
    tipped = movie.clock_due and _can_close(movie, crime.clock.late)
    take.tell(crime.clock.late if tipped else crime.clock.lost, voice="mention")
    effects.apply(take, Effect("clock", word="lost"))


def close_threads(take: Take) -> None:
    movie = take.movie
    for thread in movie.threads:
        questions.pay(take, thread, in_montage=True)
        spent = thread.beat.stakes == "secret" and movie.lead in movie.exposed
        fits = _can_close(movie, thread.beat.montage) and not spent
        if fits or take.once("lapsed"):
            take.tell(
                thread.beat.montage if fits else take.repertoire.phrases["thread_lapsed"],
                voice="mention",
            )
        questions.answer(
            take, thread.beat.question, thread.beat.answer if fits else fixed("answer_lapsed")
        )


def _told_already(movie: Movie) -> bool:
    """The verdict has said what became of the one whom the lead was shielding."""
    return movie.city.stance == "shield" and movie.accused == movie.city.case.obvious


def _out_of_it(movie: Movie, who: str) -> bool:
    """Dead, away, or with a fate that the verdict has already told."""
    punished = movie.settings.ending == "punished" and who == movie.city.case.culprit
    taken = movie.city.stance == "shield" and who == movie.city.case.obvious and not _won(movie)
    taken |= f"paid with {who}" in movie.marks
    return who != movie.lead and (who in movie.gone or punished or taken or who == movie.accused)


def _can_close(movie: Movie, text: str) -> bool:
    """A lead who is dead or in a cell does nothing afterward."""
    if (movie.mortal or "caught" in movie.marks) and re.search(fixed("first_person"), text):
        return False
    others = (who for who in slots_in(text) if who in movie.city.characters)
    return not any(_out_of_it(movie, who) for who in others if who != movie.city.crime.victim)


def _punish(take: Take, outcome: str) -> None:
    """Under this ending every crime is paid for, the lead's too."""
    movie = take.movie
    if outcome not in ("law", "blood") and take.city.stance != "guilty":
        take.phrase("montage_punished", voice="mention", who=take.city.case.culprit)
        if outcome in ("wrong_law", "framed"):
            take.phrase("montage_cleared", who=movie.accused or "")
    crooked = _verdict(movie) in ("price", "blood") or {"got away", "bag won"} & set(movie.marks)
    if crooked and not movie.mortal:
        take.phrase("montage_lead_punished")


def _role_shot(take: Take, role: Role) -> None:
    movie, hook = take.movie, take.city.hook_with(role.id)
    if _out_of_it(movie, role.id):
        return
    won = movie.goals.get(role.id)
    if won is None:
        won = Roll(two_dice(take.rng), role.motivations.get(role.goal.roll, 0)).tier != "miss"
    shots = [role.goal.other_won if won else role.goal.other_lost]
    if role.id not in movie.goals:
        shots = [f"{wanting(role, 'goal_wanted')} {shots[0]}"]
    if role.id in movie.cracked:
        secret = take.city.case.suspect(role.id).secret
        shots = [secret.exposed if role.id in movie.exposed else secret.kept]
    told = introduced(movie, role.id)
    if hook and hook.side and told and not movie.mortal and "caught" not in movie.marks:
        shot = hook.side.broken if estranged(movie, hook.between) else hook.side.kept
        if _can_close(movie, shot) and f"closed {hook.between}" not in movie.marks:
            take.mark(f"closed {hook.between}")
            shots = [*shots[: role.id in (*movie.exposed, *movie.goals)], shot]
    stage.see(take, role.base or "")
    take.tell(" ".join(shots), (), "mention", role.base)


def _people_shots(take: Take) -> None:
    """Those whose story the Movie opened, and any place that it has not yet seen."""
    movie = take.movie
    for place in take.city.locations:
        keeper, unseen = take.city.person(place.person), place.id not in take.movie.seen
        shot = ""
        if keeper and not _out_of_it(movie, keeper.id):
            opened = {f"beat want {keeper.id}", f"moved {keeper.id}"} & set(movie.marks)
            if keeper.id in movie.exposed and keeper.id in take.city.suspects:
                shot = take.city.case.suspect(keeper.id).secret.exposed
            elif opened:
                bond = movie.bond(keeper.id)
                won = bond > 0 or (bond == 0 and take.rng.random() < 0.5)
                shot = keeper.agenda.won if won else keeper.agenda.lost
        if shot and all_living(movie, shot) and _can_close(movie, shot):
            take.tell(shot, (), "mention", place.id)
        elif unseen:
            take.phrase(
                "montage_place", ["mine"] * (place.belongs_to == movie.lead), location=place.id
            )
        stage.see(take, place.id)


def lead_shot(take: Take) -> None:
    movie, lead = take.movie, take.city.lead
    if movie.mortal:
        take.phrase("montage_dead", ["goal"] * movie.goals.get(lead.id, False))
        return
    caught, won = "caught" in movie.marks, movie.goals.get(lead.id)
    # A Goal that was given up has just had its ending.
    if not caught and "goal given up" not in movie.marks:
        take.tell(lead.goal.won if won else lead.goal.lost)
    if lead.id in movie.exposed:
        if won and not caught:
            take.phrase("while_it_lasted")
        own_up(take)
        take.tell(lead.secret.ruin)
    if caught:
        take.phrase("montage_cell")
    take.rules.last_lines(take)


@step
def the_end(take: Take, truth: str = "") -> None:
    movie, case = take.movie, take.city.case
    solved = movie.accused == case.culprit
    proved, won = "proved" in movie.marks, _won(movie)
    name = fixed("ending_curtains" if movie.mortal else f"ending_{_outcome(movie)}")
    if truth:
        take.emit(Noted(fixed("truth", truth=case.text)))
        for clue in case.clues:
            telling = clue.claim.kind in ("need", "means", "whereabouts")
            if telling and clue.id not in movie.found and stance(movie).investigates:
                take.emit(Noted(fixed("truth_missed", clue=clue.text)))
    standing = "proved" if proved else "solved" if solved else "unsolved"
    if movie.city.stance != "solve":
        standing = f"{movie.city.stance}_{'won' if won else 'lost'}"
    take.note("note_the_end", name=name, standing=fixed(f"standing_{standing}"))
    stage.end_movie(take, Ending(movie.accused, solved, proved, won, name))
