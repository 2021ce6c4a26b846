"""One Movie in progress: a typed line goes in, and a Turn comes out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from noirgen.content.wording import fixed
from noirgen.director import interviews, oracle
from noirgen.director.run import advance, begin, interject
from noirgen.model.city import City
from noirgen.model.slots import literal
from noirgen.play import hints, pages, parser
from noirgen.play.parser import Command, Refusal
from noirgen.play.view import Turn, player_view
from noirgen.prep.options import LONGEST_NAME, plain
from noirgen.prose.names import fill
from noirgen.prose.narrator import Line, LineKind, Memory, Narrator
from noirgen.rules.authorship import ban
from noirgen.rules.events import Event, SceneBegan
from noirgen.rules.movie import Choice, Cue, Movie, Settings
from noirgen.rules.take import Take

MOST_NOTES = 500
MOST_WAITING = 6
_ADDITIONS = ("say", "fact", "introduce", "hook", "thread", "pose")
_ODDS = "|".join(odds.replace("-", "[ -]") for odds in oracle.ODDS)
_ODDS_GIVEN = re.compile(
    rf"(?i)^(?:--odds[ =])?({_ODDS})[:,]? |(?:\?|,| --odds=?| \() ?\(?({_ODDS})\)?$"
)


@dataclass(frozen=True)
class Frame:
    """The Movie after one move, and what was told on the way there."""

    movie: Movie
    memory: Memory = field(default_factory=Memory)
    lines: tuple[Line, ...] = ()
    begun: tuple[SceneBegan, ...] = ()
    # The sensitive topics in those lines, for `cut`.
    topics: tuple[str, ...] = ()


class Game:
    """Plays one Movie. `turn` is what the player sees now, and `send` takes a typed line."""

    def __init__(self, city: City, settings: Settings | None = None) -> None:
        take = begin(city, settings or Settings())
        self._restore([], [])
        self.turn = self._record(Frame(Movie(city=city, settings=take.movie.settings)), take)

    @classmethod
    def restored(cls, frames: list[Frame], notes: list[str]) -> "Game":
        game = cls.__new__(cls)
        game._restore(frames, notes)
        game.turn = game._recap()
        return game

    def _restore(self, frames: list[Frame], notes: list[str]) -> None:
        self.frames, self.notes = frames, notes
        self.events: list[Event] = []
        self.quitting = False
        self._hints = 0

    @property
    def movie(self) -> Movie:
        return self.frames[-1].movie

    def send(self, line: str) -> Turn:
        """Take a choice's key or a command. A line that is refused changes nothing."""
        self.events = []
        try:
            if len(line) > parser.LONGEST_LINE:
                raise Refusal(fixed("refuse_long", most=str(parser.LONGEST_LINE)))
            self.turn = self._read(plain(line))
        except Refusal as refusal:
            self.turn = self._say([str(refusal)], "refusal")
        return self.turn

    def _read(self, line: str) -> Turn:
        movie = self.movie
        if movie.asking == fixed("asking_dice") and (dice := parser.read_dice(line)):
            return self._advance(movie.choices[0].cue, dice)
        command = parser.read_command(line)
        if command and not self._means_a_move(command, line):
            return self._command(command)
        if movie.ending:
            raise Refusal(fixed("refuse_over"))
        if (showing := parser.read_showing(line)) and self._at_the_menu():
            return self._advance(self._show(*showing))
        return self._choose(movie.choices[parser.read_choice(line, self.turn.choices)])

    def _means_a_move(self, command: Command, line: str) -> bool:
        """`ask price about tuesday` and `look under the desk` are moves, where there is one."""
        if command.name == "ask":
            asked = parser.words_of(command.rest)[:1]
            people = (self.movie.city.characters.get(c.target or "") for c in self.movie.choices)
            talkers = [each.name for each in people if each]
            if not re.match(fixed("parser_question"), command.rest.casefold()):
                return any(parser.overlap(asked, name) for name in talkers) or self._typed_out(line)
        if command.name == "look":
            return command.rest.casefold() not in ("", "around")
        bare = command.name in ("undo", "cut", "quit", "hint", "help", "sheet", "cast", "questions")
        return bool(command.rest) and (bare or self._typed_out(line))

    def _typed_out(self, line: str) -> bool:
        return any(parser.words_of(line) == parser.words_of(c.text) for c in self.turn.choices)

    def _at_the_menu(self) -> bool:
        return any(choice.cue.name == "fade" for choice in self.movie.choices)

    def _choose(self, choice: Choice) -> Turn:
        if choice.rolls and self.movie.settings.own_dice:
            take = Take(self.movie)
            rolled = Choice(fixed("label_roll_for_me"), "decide", choice.cue, detail=choice.detail)
            take.offer([rolled], fixed("asking_dice"))
            return self._record(self.frames[-1], take)
        return self._advance(choice.cue)

    def _advance(self, cue: Cue, dice: tuple[int, int] | None = None) -> Turn:
        return self._record(self.frames[-1], advance(self.movie, cue, dice))

    def _record(self, before: Frame, take: Take) -> Turn:
        narrator = Narrator(before.movie, before.memory, take.city)
        for event in take.events:
            narrator.tell(event)
        begun = tuple(event for event in take.events if isinstance(event, SceneBegan))
        self.frames.append(
            Frame(
                take.movie,
                narrator.memory,
                tuple(narrator.lines),
                begun,
                tuple(sorted(narrator.topics)),
            )
        )
        self.events, self._hints = take.events, 0
        return player_view(take.movie, narrator.lines, begun)

    def _show(self, thing: list[str], person: list[str]) -> Cue:
        movie, city = self.movie, self.movie.city
        who = next(iter(self._suspects_named(person)), None)
        if not who or not interviews.may_confront(movie, who):
            raise Refusal(fixed("refuse_confront"))
        scores = {
            clue.id: parser.overlap(thing, fill(f"{clue.text} {clue.found} {clue.told}", city))
            + (clue.claim.about == who) / 2
            for clue in map(city.case.clue, movie.found)
        }
        best = [clue for clue, score in scores.items() if score == max(scores.values()) >= 1]
        if len(best) != 1:
            raise Refusal(fixed("refuse_clue", who=who))
        return Cue("show", (who, best[0]))

    def _suspects_named(self, words: list[str]) -> list[str]:
        characters = self.movie.city.characters
        return [who for who in self.turn.suspects if parser.overlap(words, characters[who].name)]

    def _command(self, command: Command) -> Turn:
        movie, rest = self.movie, command.rest
        if command.name in ("ask", "note", "do", *_ADDITIONS) and not rest:
            raise Refusal(fixed(f"refuse_empty_{command.name}"))
        if command.name in _ADDITIONS:
            return self._add(command.name, rest)
        match command.name:
            case "notebook":
                return self._notebook(rest)
            case "hint":
                self._hints = min(self._hints + 1, hints.STEPS)
                return self._say([hints.hint(movie, self._hints)])
            case "note":
                return self._note(rest)
            case "ask":
                return self._ask(rest)
            case "do":
                if not self._at_the_menu():
                    raise Refusal(fixed("refuse_do"))
                return self._advance(Cue("improvise", (literal(rest),)))
            case "undo":
                return self._undo()
            case "cut":
                return self._cut()
            case "quit":
                self.quitting = True
                return self._say([fixed("note_quit")])
        return self._say(self.page(command.name))

    def page(self, name: str) -> Iterable[str]:
        movie = self.movie
        return {
            "help": pages.help_page(),
            "look": pages.look_page(movie),
            "questions": pages.questions_page(movie),
            "cast": pages.cast_page(movie, self.frames[-1].memory),
            "sheet": pages.sheet_page(movie),
        }[name]

    def _notebook(self, rest: str) -> Turn:
        words = parser.words_of(rest)
        if parser.overlap(words, fixed("parser_hours")):
            return self._say(pages.hours_page(self.movie))
        own = (fixed("quoted_note", words=literal(note)) for note in self.notes)
        return self._say([*pages.notebook_page(self.movie, self._suspects_named(words)), *own])

    def _add(self, what: str, words: str) -> Turn:
        movie = self.movie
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
        return self._record(self.frames[-1], interject(movie, Cue(f"add_{what}", tuple(args))))

    def _note(self, words: str) -> Turn:
        if len(self.notes) >= MOST_NOTES:
            raise Refusal(fixed("refuse_notes", most=str(MOST_NOTES)))
        self.notes.append(words)
        return self._say([fixed("quoted_note", words=literal(words))])

    def _ask(self, question: str) -> Turn:
        given = _ODDS_GIVEN.search(question)
        odds = (given[1] or given[2]).lower().replace(" ", "-") if given else "even"
        question = _ODDS_GIVEN.sub("", question)
        if not parser.words_of(question):
            raise Refusal(fixed("refuse_empty_ask"))
        take = Take(self.movie)
        oracle.consult(take, question, odds)
        # The answer joins the last move's Frame: asking costs no move, and so no undo.
        before = self.frames[-1]
        turn = self._record(before, take)
        asked = self._say([fixed("quoted_ask", words=literal(question))]).lines[0]
        answered = self.frames.pop()
        lines = (*before.lines, asked, *answered.lines)
        self.frames[-1] = replace(answered, lines=lines, begun=before.begun, topics=before.topics)
        return turn

    def _undo(self) -> Turn:
        if len(self.frames) == 1:
            raise Refusal(fixed("refuse_undo"))
        answers = self.frames.pop().movie.oracle
        # What the oracle has said stands, even in a moment that is taken back.
        self.frames[-1] = replace(self.frames[-1], movie=replace(self.movie, oracle=answers))
        return self._say([fixed("note_undone")])

    def _cut(self) -> Turn:
        """Undo, and keep out both the beats of that move and any topic that they touched."""
        if len(self.frames) == 1:
            raise Refusal(fixed("refuse_cut"))
        unwanted = self.frames[-1]
        self._undo()
        self.frames[-1] = replace(
            self.frames[-1], movie=ban(self.movie, unwanted.movie, unwanted.topics)
        )
        key = "note_cut_topics" if unwanted.topics else "note_cut"
        return self._say([fixed(key, topics=", ".join(unwanted.topics))])

    def _recap(self) -> Turn:
        movie = self.movie
        told = [line for frame in self.frames for line in frame.lines]
        recent = [line for line in told if line.kind in ("narration", "speech")][-3:]
        opening = fixed("recap", title=movie.city.title, crime=movie.city.crime.text)
        summary = [opening] if "briefed" in movie.marks else []
        summary += [fixed("page_open", question=each.text) for each in movie.open_questions]
        repeated = (self._line(line.text) for line in recent)
        return player_view(movie, [*self._say(summary).lines, *repeated])

    def _line(self, text: str, kind: LineKind = "note") -> Line:
        return Line(kind, text, self.movie.scene.number, self.movie.scene.location)

    def _say(self, texts: Iterable[str], kind: LineKind = "note") -> Turn:
        city = self.movie.city
        return player_view(self.movie, [self._line(fill(text, city), kind) for text in texts])
