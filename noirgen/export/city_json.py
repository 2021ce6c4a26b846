"""A City in the JSON form of docs/json.md."""

import json
import os
from pathlib import Path
from typing import Any

from noirgen.content.games import games
from noirgen.content.notes import in_its_words
from noirgen.export.dossier import Edition, open_table
from noirgen.export.notes import opening_questions
from noirgen.export.page import said, unlinked
from noirgen.model.cast import Character, Role
from noirgen.model.city import City
from noirgen.model.era import USUAL_GAME
from noirgen.mystery.conclusions import conclusions
from noirgen.prep.files import write_new
from noirgen.prep.sealing import Json
from noirgen.prep.store import FORMAT, stored
from noirgen.prose.names import fill


def city_json(city: City) -> dict[str, Any]:
    """A City with its truth, as lists, dicts and finished prose."""
    return edition_json(city, Edition())


def save_city(city: City, path: str | os.PathLike[str], force: bool = False) -> None:
    """Store a City for `load_city`. Raises `NoirgenError` if the file exists, unless `force`."""
    write_new({Path(path): [json.dumps(city_json(city), indent=1), "\n"]}, force)


def _text(text: str, city: City) -> str:
    return unlinked(said(text, city))


def _named(who: Character) -> Json:
    return {"id": who.id, "name": who.name, "pronouns": who.pronouns, "age": who.age}


@in_its_words
def edition_json(city: City, edition: Edition) -> Json:
    """What the players may see, and then whatever else this edition has."""
    hooks = city.hooks if edition.has_truth else open_table.visible_hooks(city, edition.players)
    questions = (
        opening_questions(city) if edition.has_truth else open_table.questions(city, edition.open)
    )
    document: Json = {"format": FORMAT} | ({} if edition.players else {"seed": city.seed})
    document |= {
        "era": city.era or None,
        "game": USUAL_GAME if games()[city.game].featurette else city.game,
        "featurette": city.game if games()[city.game].featurette else None,
        "title": _text(open_table.title(city, edition.open), city),
        "name": fill("{city}", city),
        "year": city.year if city.era else None,
        "season": city.season,
        "troubles": [_text(trouble.text, city) for trouble in city.troubles],
        "roles": [_role(role, city, edition) for role in city.roles],
        "seats": [_text(seat.question, city) for seat in city.seats],
        "hooks": [
            {"between": list(hook.between), "kind": hook.kind, "text": _text(hook.text, city)}
            for hook in hooks
        ],
        "locations": [
            {
                "id": place.id,
                "name": _text(f"{{{place.id}}}", city),
                "facts": [_text(fact.text, city) for fact in place.facts],
                "person": place.person,
                "belongs_to": place.belongs_to,
            }
            for place in city.locations
        ],
        "people": [
            _named(each)
            | {"occupation": fill(f"{{{each.id}.job}}", city)}
            | ({} if edition.players else {"agenda": _text(each.agenda.text, city)})
            for each in city.people
        ],
        "crime": {
            "kinds": list(city.crime.kinds),
            "when": city.crime.when,
            "location": city.crime.location,
            "victim": city.crime.victim,
            "text": _text(open_table.crime_text(city, edition.open), city),
        },
        "questions": [_text(question, city) for question in questions],
    }
    if edition.has_truth:
        return stored(city, document | {"stance": city.stance, "truth": _truth(city)})
    return document if edition.players else document | {"stance": None, "truth": None}


def _role(role: Role, city: City, edition: Edition) -> Json:
    own = {"secret": _text(role.secret.text, city), "goal": _text(role.goal.text, city)}
    sheet = {
        "motivations": {**role.motivations},
        "belongings": [
            {"name": each.name, "tags": list(each.tags), "injury": each.injury}
            for each in role.belongings
        ],
        "actions": [{"name": each.name, "text": _text(each.rule, city)} for each in role.actions],
    }
    titles = {"role": role.role, "title": role.title}
    lacking = dict.fromkeys(sheet) if role.part else {}
    return _named(role) | titles | sheet | lacking | ({} if edition.players else own)


def _truth(city: City) -> Json:
    case = city.case
    clues = [
        {
            "id": clue.id,
            "kind": clue.claim.kind,
            "about": clue.claim.about,
            "text": _text(clue.text, city),
            "carriers": [
                {"location": each.location, "method": each.method, "text": _text(each.text, city)}
                for each in clue.carriers
            ],
        }
        for clue in case.clues
    ]
    return {
        "scheme": case.scheme,
        "culprit": case.culprit,
        "suspects": list(city.suspects),
        "text": _text(case.text, city),
        "timeline": [
            {
                "time": m.time,
                "location": m.location,
                "who": list(m.who),
                "text": _text(m.text, city),
            }
            for m in case.timeline
        ],
        "clues": clues,
        "conclusions": [
            {"kind": c.kind, "about": c.about, "text": _text(c.text, city), "clues": list(c.clues)}
            for c in conclusions(city)
        ],
    }
