"""A City in the JSON form of docs/json.md."""

from typing import Any

from noirgen.export.notes import opening_questions
from noirgen.model.cast import Character
from noirgen.model.city import City
from noirgen.model.slots import capital
from noirgen.mystery.conclusions import conclusions
from noirgen.prose.names import fill

FORMAT = 1


def city_json(city: City) -> dict[str, Any]:
    """A City with its truth, as lists, dicts and finished prose."""

    def said(text: str) -> str:
        return fill(text.replace(" // ", " "), city)

    def named(who: Character) -> dict[str, Any]:
        return {"id": who.id, "name": who.name, "pronouns": who.pronouns, "age": who.age}

    crime, case = city.crime, city.case
    roles = [
        named(role)
        | {
            "role": role.role,
            "motivations": dict(role.motivations),
            "secret": said(role.secret.text),
            "goal": said(role.goal.text),
            "belongings": [
                {"name": each.name, "tags": list(each.tags), "injury": each.injury}
                for each in role.belongings
            ],
            "actions": [{"name": each.name, "text": said(each.rule)} for each in role.actions],
        }
        for role in city.roles
    ]
    locations = [
        {
            "id": place.id,
            "name": capital(said(f"{{{place.id}}}")),
            "facts": [said(fact.text) for fact in place.facts],
            "person": place.person,
            "belongs_to": place.belongs_to,
        }
        for place in city.locations
    ]
    clues = [
        {
            "id": clue.id,
            "kind": clue.claim.kind,
            "about": clue.claim.about,
            "text": said(clue.text),
            "carriers": [
                {"location": each.location, "method": each.method, "text": capital(said(each.text))}
                for each in clue.carriers
            ],
        }
        for clue in case.clues
    ]
    return {
        "format": FORMAT,
        "seed": city.seed,
        "era": city.era,
        "title": city.title,
        "name": city.parts["city"],
        "year": city.year,
        "stance": city.stance,
        "roles": roles,
        "hooks": [
            {"between": list(hook.between), "kind": hook.kind, "text": said(hook.text)}
            for hook in city.hooks
        ],
        "locations": locations,
        "people": [
            named(each)
            | {"occupation": said(f"{{{each.id}.job}}"), "agenda": said(each.agenda.text)}
            for each in city.people
        ],
        "crime": {
            "kinds": list(crime.kinds),
            "when": crime.when,
            "location": crime.location,
            "victim": crime.victim,
            "text": said(f"{crime.text} {crime.apparent}"),
        },
        "questions": [said(question) for question in opening_questions(city)],
        "truth": {
            "scheme": case.scheme,
            "culprit": case.culprit,
            "suspects": list(city.suspects),
            "text": said(case.text),
            "timeline": [
                {"time": m.time, "location": m.location, "who": list(m.who), "text": said(m.text)}
                for m in case.timeline
            ],
            "clues": clues,
            "conclusions": [
                {"kind": c.kind, "about": c.about, "text": said(c.text), "clues": list(c.clues)}
                for c in conclusions(city)
            ],
        },
    }
