"""The typed commands. Each takes the Reel and the rest of the line, and gives a Turn."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from noirgen.content.notes import fixed, listed
from noirgen.director import oracle
from noirgen.director.run import advance, interject
from noirgen.model.slots import literal
from noirgen.model.typed import LONGEST_NAME
from noirgen.play import hints, pages, parser
from noirgen.play.parser import Refusal
from noirgen.play.reel import Note, Reel
from noirgen.play.view import Turn, player_view
from noirgen.rules.authorship import ban
from noirgen.rules.movie import Cue, Movie
from noirgen.rules.take import Take

MOST_NOTES = 500
MOST_WAITING = 6
ADDITIONS = ("say", "fact", "introduce", "hook", "thread", "pose")
# Speech is left out, as people lie.
_FACTS = ("narration", "clue")
NEED_WORDS = ("ask", "note", "do", *ADDITIONS)


def free_to_move(movie: Movie) -> bool:
    return any(choice.cue.name == "fade" for choice in movie.choices)


def suspects_named(movie: Movie, words: list[str]) -> list[str]:
    listed = movie.city.suspects if "briefed" in movie.marks else ()
    return [who for who in listed if parser.overlap(words, movie.city.characters[who].name)]


def unfit(words: str) -> str:
    """The first word that this game's Code does not allow, if it has one."""
    barred = fixed("barred_words")
    found = barred and re.search(rf"(?i)\b({barred})\b", words)
    return found[0] if found else ""


def _secret(reel: Reel, rest: str) -> Turn:
    """At a table it takes two lines, so that the others can look away. It is kept in no Frame."""
    city, words = reel.movie.city, parser.words_of(rest)
    if not city.players:
        return reel.say(pages.sheet_page(reel.movie))
    seated = [role for role in city.roles if role.id in city.players]
    named = [role for role in seated if parser.overlap(words, role.name)]
    if len(named) != 1:
        names = listed((f"{{{role.id}}}" for role in seated), "or")
        raise Refusal(fixed("refuse_secret", names=names))
    if not parser.overlap(words[-1:], fixed("parser_show")):
        return reel.say([fixed("note_look_away", who=named[0].id)])
    return replace(reel.say([fixed("page_secret", text=named[0].secret.text)]), private=True)


def _notebook(reel: Reel, rest: str) -> Turn:
    words = parser.words_of(rest)
    if parser.overlap(words, fixed("parser_hours")):
        return reel.say(pages.hours_page(reel.movie))
    return reel.say(pages.notebook_page(reel, suspects_named(reel.movie, words)))


def _note(reel: Reel, words: str) -> Turn:
    if len(reel.notes) >= MOST_NOTES:
        raise Refusal(fixed("refuse_notes", most=str(MOST_NOTES)))
    reel.notes.append(Note(reel.movie.scene.number, words))
    return reel.say([fixed("quoted_note", words=literal(words))])


def _hint(reel: Reel, rest: str) -> Turn:
    reel.hints = min(reel.hints + 1, hints.STEPS)
    return reel.say([hints.hint(reel.movie, reel.hints)])


def _ask(reel: Reel, question: str) -> Turn:
    question, odds = oracle.split_odds(question)
    if not parser.words_of(question):
        raise Refusal(fixed("refuse_empty_ask"))
    take = Take(reel.movie)
    read = (line for frame in reel.frames for line in frame.lines if line.kind in _FACTS)
    told = [sentence for line in read for sentence in re.split(r"(?<=[.!?]) ", line.text)]
    oracle.consult(take, question, odds, told)
    turn = reel.record(take)
    asked = reel.say([fixed("quoted_ask", words=literal(question))])
    reel.amend(reel.frames.pop().movie, *asked.lines, *turn.lines)
    return turn


def _do(reel: Reel, words: str) -> Turn:
    if not free_to_move(reel.movie):
        raise Refusal(fixed("refuse_do"))
    return reel.record(advance(reel.movie, Cue("improvise", (literal(words),))))


def _add(what: str, reel: Reel, words: str) -> Turn:
    movie = reel.movie
    closing_shot = what == "say" and "montage" in movie.marks and not movie.ending
    if movie.held:
        raise Refusal(fixed("refuse_busy"))
    if movie.scene.director is None and not closing_shot:
        raise Refusal(fixed("refuse_late"))
    if what == "pose" and not movie.scene.cutaway:
        raise Refusal(fixed("refuse_pose"))
    if sum(thread.urgent for thread in movie.threads) >= MOST_WAITING:
        raise Refusal(fixed("refuse_additions", most=str(MOST_WAITING)))
    args = [literal(parser.sentence(words))]
    if what == "introduce":
        name, _, trade = (part.strip(" .") for part in words.partition(","))
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal(fixed("refuse_name" if name else "refuse_empty_introduce"))
        args = [literal(name), trade and literal(trade)]
    return reel.record(interject(movie, Cue(f"add_{what}", tuple(args))))


def _undo(reel: Reel, rest: str) -> Turn:
    if len(reel.frames) == 1:
        raise Refusal(fixed("refuse_undo"))
    reel.take_back()
    return reel.say([fixed("note_undone")])


def _cut(reel: Reel, rest: str) -> Turn:
    """Undo, and keep out both the beats of that move and any topic that they touched."""
    if len(reel.frames) == 1:
        raise Refusal(fixed("refuse_cut"))
    unwanted = reel.take_back()
    reel.amend(ban(reel.movie, unwanted.movie, unwanted.topics))
    key = "note_cut_topics" if unwanted.topics else "note_cut"
    return reel.say([fixed(key, topics=", ".join(unwanted.topics))])


def recap(reel: Reel) -> Turn:
    """The Crime, the open questions and the last few lines, for a player who has been away."""
    movie = reel.movie
    opening = fixed("recap", title=movie.city.title, crime=movie.city.crime.text)
    summary = [opening] if "briefed" in movie.marks else []
    summary += [fixed("page_open", question=each.text) for each in movie.open_questions]
    told = (line for frame in reel.frames for line in frame.lines)
    recent = [reel.line(line.text) for line in told if line.kind in ("narration", "speech")][-3:]
    over = reel.say([fixed("recap_over", name=movie.ending.name)]).lines if movie.ending else ()
    return player_view(movie, [*reel.say(summary).lines, *recent, *over])


COMMANDS: dict[str, Callable[[Reel, str], Turn]] = {
    "help": lambda reel, _: reel.say(pages.help_page()),
    "look": lambda reel, _: reel.say(pages.look_page(reel.movie)),
    "questions": lambda reel, _: reel.say(pages.questions_page(reel.movie)),
    "cast": lambda reel, _: reel.say(pages.cast_page(reel)),
    "hooks": lambda reel, _: reel.say(pages.hooks_page(reel)),
    "map": lambda reel, _: reel.say(pages.map_page(reel)),
    "sheet": lambda reel, _: reel.say(pages.sheet_page(reel.movie)),
    "quit": lambda reel, _: reel.say([fixed("note_quit")]),
    "notebook": _notebook,
    "secret": _secret,
    "note": _note,
    "hint": _hint,
    "ask": _ask,
    "do": _do,
    "undo": _undo,
    "cut": _cut,
    **{what: partial(_add, what) for what in ADDITIONS},
}
