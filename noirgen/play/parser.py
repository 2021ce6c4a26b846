"""Reads a typed line as a command or as one of the choices, forgiving short forms and typos."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from unicodedata import combining, normalize

from noirgen.content.notes import fixed, fixed_lines, listed
from noirgen.play.view import Offered

LONGEST_LINE = 500


class Refusal(Exception):
    """The line was not understood, or cannot be done now. It changes nothing."""


@dataclass(frozen=True)
class Command:
    name: str
    rest: str = ""


@cache
def _vocabulary(key: str) -> dict[str, tuple[str, ...]]:
    """Each line of the phrase reads `meaning meaning: word word`."""
    table: dict[str, tuple[str, ...]] = {}
    for line in fixed_lines(key):
        meanings, _, spellings = line.partition(":")
        table |= dict.fromkeys(spellings.split(), tuple(meanings.split()))
    return table


def words_of(text: str) -> list[str]:
    bare = "".join(c for c in normalize("NFKD", text.casefold()) if not combining(c))
    filler = fixed("parser_filler").split()
    return [word for word in re.findall(r"\w+", re.sub(r"['’]s\b", "", bare)) if word not in filler]


def _near(word: str, known: Iterable[str]) -> str | None:
    """The word itself, or the one that it is a slip of the finger for."""
    known = list(known)
    if word in known:
        return word
    same_start = [each for each in known if len(each) > 3 and each[0] == word[0]]
    close = get_close_matches(word, same_start, n=1, cutoff=0.75) if len(word) > 3 else []
    return close[0] if close else None


def overlap(typed: Sequence[str], text: str) -> int:
    have = words_of(text)
    begun = (len(w) > 2 and any(each.startswith(w) for each in have) for w in typed)
    return sum(b or bool(_near(w, have)) for w, b in zip(typed, begun, strict=True))


def read_command(line: str) -> Command | None:
    first, _, rest = line.partition(" ")
    commands, word = _vocabulary("parser_commands"), first.casefold()
    word = word if word == "?" else word.strip(".,:!?/")
    if not word or (word not in commands and word in _vocabulary("parser_verbs")):
        return None
    found = _near(word, commands)
    return Command(commands[found][0], rest.strip()) if found else None


def _is_label(line: str, label: str) -> bool:
    """The label typed out, or one of the answers that it lists with commas."""
    return line.casefold().strip(" .") in (label.casefold(), *label.casefold().split(", "))


def read_choice(line: str, choices: Sequence[Offered]) -> int:
    """The index of the choice that a line means."""
    if number := re.fullmatch(r"[#(\[]?(\d{1,4})[.)\]]?", line):
        if not 1 <= int(number[1]) <= len(choices):
            raise Refusal(fixed("refuse_number", last=str(len(choices))))
        return int(number[1]) - 1
    typed, verbs = words_of(line), _vocabulary("parser_verbs")
    exact = [at for at, choice in enumerate(choices) if _is_label(line, choice.text)]
    if len(exact) == 1:
        return exact[0]
    verb = _near(typed[0], verbs) if typed else None
    kinds, rest = (verbs[verb], typed[1:]) if verb else ((), typed)
    addressing = re.match(fixed("parser_addressing"), line.casefold())
    scores = {}
    for at, choice in enumerate(choices):
        said = overlap(typed, f"{choice.text} {choice.detail} {choice.also}")
        named = overlap(rest, f"{choice.text} {choice.also}")
        # To talk to someone is not to ask somebody else about them.
        if addressing and rest and not overlap(rest[:1], choice.whom):
            continue
        # A verb alone will do for a search, where the player's noun is their own scenery.
        if choice.kind in kinds and (named or not rest or choice.kind == "check"):
            scores[at] = (
                named + 1.5 - kinds.index(choice.kind) / 10 + overlap(typed, choice.text) / 100
            )
        elif typed and said == len(typed):
            scores[at] = said
    best = [at for at, score in scores.items() if score == max(scores.values())]
    if len(best) == 1:
        return best[0]
    if best:
        raise Refusal(fixed("refuse_which", keys=listed((choices[at].key for at in best), "or")))
    raise Refusal(fixed("refuse_unknown", last=str(len(choices))))


def read_showing(line: str) -> tuple[list[str], list[str]] | None:
    """The thing and the person in `show ticket to ashby` or `confront ashby with ticket`."""
    if shown := re.fullmatch(r"(?i)show (.+) to (.+)", line):
        return words_of(shown[1]), words_of(shown[2])
    if shown := re.fullmatch(r"(?i)confront (.+?) with (?!a clue)(.+)", line):
        return words_of(shown[2]), words_of(shown[1])
    return None


def read_dice(line: str) -> tuple[int, int] | None:
    thrown = re.fullmatch(r"(?i)(?:dice |roll )?([1-6]) ?(?:[ ,+]|and)? ?([1-6])", line)
    return (int(thrown[1]), int(thrown[2])) if thrown else None


def sentence(words: str) -> str:
    """The player's words with a capital and a stop, so that they can stand in the story."""
    closed = words if re.search(r"""[.!?…]["'”’)]*$""", words) else words + "."
    return closed[0].upper() + closed[1:]
