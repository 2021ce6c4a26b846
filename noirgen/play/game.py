"""One Movie in progress: a typed line goes in, and a Turn comes out."""

import re

import noirgen.games  # noqa: F401
from noirgen.content.notes import fixed, speaking_of
from noirgen.director import interviews
from noirgen.director.run import advance, begin
from noirgen.model.city import City
from noirgen.model.slots import literal
from noirgen.model.typed import plain
from noirgen.play import commands, parser
from noirgen.play.parser import Command, Refusal
from noirgen.play.reel import Reel
from noirgen.play.view import Turn
from noirgen.prose.names import fill
from noirgen.rules.movie import Choice, Cue, Movie, Settings
from noirgen.rules.take import Take


class Game:
    """Plays one Movie. `turn` is what the player sees now, and `send` takes a typed line."""

    quitting = False

    def __init__(self, city: City, settings: Settings | None = None) -> None:
        self.reel = Reel()
        with speaking_of(city):
            self.turn = self.reel.record(begin(city, settings or Settings()))

    @classmethod
    def resumed(cls, reel: Reel) -> "Game":
        game = cls.__new__(cls)
        game.reel = reel
        with speaking_of(reel.movie.city):
            game.turn = commands.recap(reel)
        return game

    @property
    def movie(self) -> Movie:
        return self.reel.movie

    def send(self, line: str) -> Turn:
        """Take a choice's key or a command. A line that is refused changes nothing."""
        self.reel.events = []
        try:
            if len(line) > parser.LONGEST_LINE:
                raise Refusal(fixed("refuse_long", most=str(parser.LONGEST_LINE)))
            with speaking_of(self.movie.city):
                self.turn = self._read(plain(line))
        except Refusal as refusal:
            self.turn = self.reel.say([str(refusal)], "refusal")
        return self.turn

    def _read(self, line: str) -> Turn:
        movie = self.movie
        if movie.asking == fixed("asking_dice") and (dice := parser.read_dice(line)):
            return self.reel.record(advance(movie, movie.choices[0].cue, dice))
        command = parser.read_command(line)
        if command and not self._means_a_move(command, line):
            if command.name in commands.NEED_WORDS and (word := commands.unfit(command.rest)):
                raise Refusal(fixed("refuse_code", word=literal(word)))
            if command.name in commands.NEED_WORDS and not command.rest:
                raise Refusal(fixed(f"refuse_empty_{command.name}"))
            self.quitting = command.name == "quit"
            return commands.COMMANDS[command.name](self.reel, command.rest)
        if movie.ending:
            raise Refusal(fixed("refuse_over"))
        if (showing := parser.read_showing(line)) and commands.free_to_move(movie):
            return self.reel.record(advance(movie, self._show(*showing)))
        if movie.asking == fixed("asking_dice") and line != "1" and re.search(r"\d", line):
            raise Refusal(fixed("refuse_dice"))
        return self._choose(movie.choices[parser.read_choice(line, self.turn.choices)])

    def _means_a_move(self, command: Command, line: str) -> bool:
        """`ask price about tuesday` and `look under the desk` are moves, where there is one."""
        typed = parser.words_of(line)
        labels = (parser.words_of(choice.text) for choice in self.turn.choices)
        if len(typed) > 1 and any(label[: len(typed)] == typed for label in labels):
            return True
        if command.name == "ask" and command.rest:
            if re.match(fixed("parser_question"), command.rest.lower()):
                return False
            addressed = any(parser.overlap(typed[1:2], each.whom) for each in self.turn.choices)
            return addressed or "?" not in line
        takes_words = command.name in (*commands.NEED_WORDS, "notebook", "cast", "secret")
        return not takes_words and command.rest.casefold() not in ("", "around")

    def _choose(self, choice: Choice) -> Turn:
        chosen = fill(choice.text, self.movie.city, "your")
        if not (choice.rolls and self.movie.settings.own_dice):
            return self.reel.record(advance(self.movie, choice.cue), chosen)
        take = Take(self.movie)
        rolled = Choice(fixed("label_roll_for_me"), "decide", choice.cue, detail=choice.detail)
        take.offer([rolled], fixed("asking_dice"))
        return self.reel.record(take, chosen)

    def _show(self, thing: list[str], person: list[str]) -> Cue:
        """The Clue that a few words of it point to, shown to the suspect they name."""
        movie, city = self.movie, self.movie.city
        who = next(iter(commands.suspects_named(movie, person)), None)
        if not who or not interviews.may_confront(movie, who):
            raise Refusal(fixed("refuse_confront"))
        scores = {
            clue.id: parser.overlap(thing, fill(f"{clue.text} {clue.found} {clue.told}", city))
            + parser.overlap(thing, fill(clue.thing, city))
            + (clue.claim.about == who) / 2
            for clue in map(city.case.clue, movie.found)
        }
        best = [clue for clue, score in scores.items() if score == max(scores.values()) >= 1]
        if len(best) != 1:
            raise Refusal(fixed("refuse_clue", who=who))
        return Cue("show", (who, best[0]))
