"""Answers the player's questions, without ever looking at the truth."""

import re
from collections.abc import Sequence
from random import Random

from noirgen.content.notes import fixed, fixed_lines
from noirgen.model.case import ClueKind
from noirgen.model.dice import stream
from noirgen.model.effects import parse_effect
from noirgen.model.slots import bind_text, literal
from noirgen.rules import effects, stage
from noirgen.rules.events import Noted
from noirgen.rules.take import Take

# The highest face of a d20 that means yes.
ODDS = {"very-unlikely": 2, "unlikely": 6, "even": 10, "likely": 14, "very-likely": 18}
_ODDS = "|".join(odds.replace("-", "[ -]") for odds in ODDS)
_ODDS_GIVEN = re.compile(
    rf"(?i)^(?:--odds[ =])?({_ODDS})[:,]? |(?:\?|,| --odds=?| \() ?\(?({_ODDS})\)?$"
)
_STEM = 5
_KINDS: tuple[ClueKind, ...] = ("motive", "means", "whereabouts", "when")


def _words(question: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"n['’]t\b", "", question.casefold()).replace("'s", ""))


def _any_of(key: str, words: list[str]) -> bool:
    return any(re.fullmatch(stem, word) for stem in fixed(key).split() for word in words)


def split_odds(typed: str, usual: str = "even") -> tuple[str, str]:
    """A question, and the odds that were typed before or after it."""
    given = _ODDS_GIVEN.search(typed)
    odds = (given[1] or given[2]).lower().replace(" ", "-") if given else usual
    return _ODDS_GIVEN.sub("", typed), odds


def is_open(question: str) -> bool:
    return _any_of("oracle_open_words", _words(question)[:1])


def yes_or_no(odds: str, rng: Random) -> tuple[str, int]:
    """The answer's key, such as `no_but`, and the d20 behind it."""
    die, twist = rng.randint(1, 20), rng.choice(("_and", "_but", "", "", "", ""))
    return ("yes" if die <= ODDS[odds] else "no") + twist, die


def consult(take: Take, question: str, odds: str, told: Sequence[str]) -> None:
    """`told` is the sentences that the player has read, which no roll may contradict."""
    words = _words(question)
    city, movie = take.city, take.movie
    named = [
        each.id
        for each in (*city.roles[1:], *city.people)
        if set(_words(each.name)) & set(words) - set(fixed("oracle_filler").split())
    ]
    involved = [who for who in named if who in (*city.suspects, city.crime.victim)]
    night = city.parts["night"].casefold() in words
    past = bool(involved or _any_of("oracle_pronouns", words)) and _any_of("oracle_past", words)
    # "Who ate the supper?" is about the past, whatever its verb.
    past |= words[0] == "who" and not _any_of("oracle_present", words[1:2])
    about_case = night or past or _any_of("oracle_case_words", words)
    if named and _any_of("oracle_presence", words) and not night and not past:
        who = named[0]
        state = movie.gone.get(who) or ("here" if who in movie.scene.present else "about")
        take.emit(Noted(fixed(f"oracle_is_{state}", who=who), "answer"))
    elif (
        named
        and re.match(r"(?i)(who is \S+( \S+)?\W*$|is \S+( \S+)? an? )", question)
        and not about_case
    ):
        take.emit(Noted(fixed("oracle_trade", who=named[0]), "answer"))
    elif _key(words) not in movie.oracle and (sentence := _already_told(words, told)):
        take.emit(Noted(fixed("oracle_known", clues=literal(sentence)), "answer"))
    elif about_case or (involved and _any_of("oracle_suspect_words", words)):
        take.emit(Noted(_from_the_notebook(take, words, involved), "answer"))
    else:
        _roll(take, words, odds, is_open(question))


def _key(words: list[str]) -> str:
    dropped = f"{fixed('oracle_negations')} {fixed('oracle_filler')}".split()
    return " ".join(word for word in words if word not in dropped)


def _already_told(words: list[str], told: Sequence[str]) -> str:
    """The first sentence with every word of the question that matters, if there are two."""
    small = fixed("oracle_small_words").split()
    stems = {word[:_STEM] for word in _key(words).split() if word not in small}
    matching = (s for s in told if stems <= {word[:_STEM] for word in _words(s)})
    return next(matching, "") if len(stems) > 1 else ""


def _from_the_notebook(take: Take, words: list[str], about: list[str]) -> str:
    """What has been found, or else the same words whoever is guilty."""
    kinds = [kind for kind in _KINDS if _any_of(f"oracle_{kind}_words", words)]
    subjects: list[str | None] = [who for who in about if who in take.city.suspects]
    subjects = subjects or [None]
    known = [
        clue.text
        for clue in map(take.city.case.clue, take.movie.found)
        if clue.claim.about in subjects and clue.claim.kind.replace("need", "means") in kinds
    ]
    if known:
        return fixed("oracle_known", clues=" ".join(known))
    who = subjects[0]
    if not who:
        return fixed("oracle_hidden")
    return fixed("oracle_hidden_who", who=who, there=take.city.characters[who].base or "")


def _roll(take: Take, words: list[str], odds: str, open_question: bool) -> None:
    """The same question keeps its answer, and its negation gets the opposite."""
    negated = sum(word in fixed("oracle_negations").split() for word in words) % 2 == 1
    key = _key(words)
    rng, fresh = stream(take.city.seed, "oracle", key), key not in take.movie.oracle
    if fresh:
        stage.log_answer(
            take, key, _prompt(take, rng) if open_question else yes_or_no(odds, rng)[0]
        )
    answer = take.movie.oracle[key]
    if open_question:
        take.emit(Noted(fixed("oracle_open", prompt=answer), "answer"))
        return
    verdict, _, twist = answer.partition("_")
    if negated:
        verdict = "no" if verdict == "yes" else "yes"
    said = fixed(f"oracle_{verdict}_{twist}" if twist else f"oracle_{verdict}")
    take.emit(Noted(said if fresh else fixed("oracle_stands", answer=said), "answer"))
    # A twist has a real consequence, but only one a Scene, or asking would be a way to farm them.
    if twist and fresh and not take.movie.ending and take.once("oracle"):
        good = (verdict == "yes") == (twist == "and")
        effect = rng.choice(fixed_lines("oracle_boon" if good else "oracle_bane"))
        effects.apply(take, parse_effect(bind_text(effect, take.city.parts)))


def _prompt(take: Take, rng: Random) -> str:
    movie = take.movie
    people = [who for who in movie.met if take.city.characters[who].trade and who not in movie.gone]
    who = rng.choice(people or [movie.lead])
    parts = {"who": who, "there": rng.choice(movie.seen)}
    return bind_text(rng.choice(fixed_lines("oracle_prompt")), parts)
