"""One move in the making: the Movie so far, and the events that it has given off."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import Any

from noirgen.content.library import repertoire
from noirgen.content.notes import fixed
from noirgen.content.sheets import Folio
from noirgen.model.city import City
from noirgen.model.dice import stream
from noirgen.rules.events import Event, Noted, RunOn, Told, Voice
from noirgen.rules.movie import Choice, Cue, Movie
from noirgen.rules.ruleset import Ruleset, ruleset


class Take:
    """The Movie it starts from is never altered, so dropping a Take undoes it, dice and all."""

    def __init__(self, movie: Movie) -> None:
        self.movie = movie
        self.events: list[Event] = []
        self.rng = stream(movie.city.seed, "director", movie.turn)

    @property
    def city(self) -> City:
        return self.movie.city

    @property
    def repertoire(self) -> Folio:
        return repertoire(self.city.stock)

    @property
    def rules(self) -> Ruleset:
        return ruleset(self.movie)

    def change(self, **changes: Any) -> None:
        """For this package alone. The Director asks for changes through the rules."""
        # A copy and an update cost a tenth of dataclasses.replace, and this runs at every step.
        self.movie = copy(self.movie)
        vars(self.movie).update(changes)

    def change_scene(self, **changes: Any) -> None:
        self.change(scene=replace(self.movie.scene, **changes))

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def tell(
        self,
        pool: str,
        tags: Iterable[str] = (),
        voice: Voice = "lead",
        location: str | None = None,
        **parts: str,
    ) -> None:
        here = location or self.movie.scene.location
        if here:
            parts.setdefault("here", here)
        self.emit(Told(pool, parts, self.tags.union(tags), voice, location))

    def phrase(
        self,
        key: str,
        tags: Iterable[str] = (),
        voice: Voice = "lead",
        location: str | None = None,
        **parts: str,
    ) -> None:
        self.tell(self.repertoire.phrases[key], tags, voice, location, **parts)

    def run_on(self) -> None:
        self.emit(RunOn())

    def note(self, key: str, **parts: str) -> None:
        if text := fixed(key, **parts):
            self.emit(Noted(text))

    def then(self, *cues: Cue) -> None:
        """Put steps at the head of the Director's agenda."""
        self.change(agenda=(*cues, *self.movie.agenda))

    def next_cue(self) -> Cue:
        cue, *rest = self.movie.agenda
        self.change(agenda=tuple(rest))
        return cue

    def offer(self, choices: Iterable[Choice], asking: str = "") -> None:
        self.change(choices=tuple(choices), asking=asking or fixed("asking_move"))

    def choose(self, cue: Cue) -> None:
        """An addition is no move, so it leaves the count that keys the dice alone."""
        self.change(choices=(), asking="", turn=self.movie.turn + (not self.movie.held))
        self.then(cue)

    def mark(self, mark: str) -> None:
        """Remember for the rest of the Movie that something has happened."""
        self.change(marks=(*self.movie.marks, mark))

    def count(self, track: str, amount: int = 1) -> int:
        total = self.movie.tracks.get(track, 0) + amount
        self.change(tracks=self.movie.tracks | {track: total})
        return total

    def once(self, deed: str) -> bool:
        """True the first time in a Scene that it is asked."""
        fresh = deed not in self.movie.scene.done
        if fresh:
            self.change_scene(done=(*self.movie.scene.done, deed))
        return fresh

    @property
    def tags(self) -> frozenset[str]:
        """What is true now, for beats and passages to test. None of it depends on who did it."""
        movie, city, scene = self.movie, self.city, self.movie.scene
        place = city.places.get(scene.location or "")
        others = [who for who in scene.present if who != movie.lead]
        truths = {
            "act1": movie.act == 1,
            "act2": movie.act > 1,
            "hurt": movie.injury.get(movie.lead, 0) > 0,
            "mortal": movie.mortal,
            "heat": movie.heat >= 2,
            "armed": movie.weapon is not None,
            "crowd": bool(place and place.crowd),
            "site": scene.location == city.crime.location,
            "first_visit": scene.first_visit,
            "secret_out": movie.lead in movie.exposed,
            "blamed_heard": city.case.obvious in movie.heard,
            "blamed_broken": city.case.obvious in movie.cracked,
            "home": bool(place and place.belongs_to == movie.lead),
            "heavy_met": f"staged {city.parts['heavy']}" in movie.marks,
            "afloat": bool(place and place.afloat),
            "suspect_here": any(who in city.suspects for who in others),
            "role_here": any(city.role(who) for who in others),
            "witness_here": any(who not in city.suspects for who in others),
        }
        named = (
            city.lead.sheet,
            city.lead.part,
            *self.rules.tags(movie),
            city.crime.kinds[0],
            f"victim_{city.crime.victim_is}",
            city.era,
            city.season,
            *(trouble.id for trouble in city.troubles),
            city.stance,
        )
        kind = (place.kind,) if place else ()
        return frozenset((*named, *kind, *(tag for tag, true in truths.items() if true)))
