"""Which parts a passage may name: those that will have been cast by the time it is told."""

from noirgen.content import sheets
from noirgen.model.beats import Beat, Outcome, RoleAction

STANDING = {
    "lead", "victim", "cop", "heavy", "site", "night", "next_day", "deadline", "city", "obvious",
}  # fmt: skip
IN_PLAY = {
    "friend", "rival", "suspect", "local", "bystander", "role", "client", "extra", "here", "there",
    "belonging",
}  # fmt: skip
NOT_PEOPLE = {
    "site", "night", "next_day", "deadline", "city", "here", "there", "belonging", "bag", "words",
    "hour", "false_hour", "elsewhere", "hideout",
}  # fmt: skip
ADDITIONS = {
    "said": {"words"},
    "fact": {"words"},
    **{f"person_{way}": {"who"} for way in ("good", "ill")},
    **{f"{what}_{way}": {"who", "words"} for what in ("hook", "thread") for way in ("good", "ill")},
    "posed": {"who", "words"},
}
_LEADS = {"silver", "golden"}
_CUES = ADDITIONS | {"flight": {"who"}, "cracked": {"who"}}
_CUES |= {cue: {"bag"} for cue in ("piece_1", "piece_2", "piece_3", "claim")}
_CUES |= dict.fromkeys(("favor", "spurned", "payroll", "henchman", "seize"), _LEADS)
_CUES |= dict.fromkeys(("golden_helps", "golden_flips", "silver_hired"), _LEADS)
_CUES |= {"bought": _LEADS | {"who"}, "old_debt": {"who"}}
_DEED = {"culprit", "hour", "false_hour", "elsewhere", "hideout"}
_OWN = {
    "troubles": {"here"},
    "roles": {"who"},
    "hooks": {"a", "b"},
    "locations": {"here"},
    "secrets": {"who"},
    "alibis": {"who"},
    "seats": {"who"},
    "crimes": _DEED,
    "entries": _DEED,
    "needs": _DEED | {"who"},
    "motives": {"who"},
    "tellings": _DEED,
}
# These are put into other passages as they stand, or shown where there is no City.
_BARE = {"names", "extras", "trade", "trades", "belongings", "titles", "name", "blurb"}


def shared_words(whole: sheets.Folio) -> dict[str, set[str]]:
    """The slots that every entry of a kind of Crime has, and under "any" every entry at all."""
    shared: dict[str, set[str]] = {}
    for entry in whole.entries:
        for kind in (entry.crime, "any"):
            shared[kind] = shared.get(kind, set(entry.words)) & set(entry.words)
    return shared


def parts_of(section: str, sheet: object, words: dict[str, set[str]]) -> set[str]:
    parts = STANDING | _OWN.get(section, set())
    crime = sheet.id if isinstance(sheet, sheets.CrimeSheet) else getattr(sheet, "crime", "")
    parts |= words.get(crime, set())
    if isinstance(sheet, Beat):
        parts |= _CUES.get(sheet.cue or "", set()) | ({"teller"} if sheet.price else set())
        parts |= {"a", "b"} if sheet.where == "cutaway" else set()
    if isinstance(sheet, sheets.PersonSheet):
        parts |= {"who", "target"}
    if isinstance(sheet, sheets.HookSheet) and sheet.roles == 3:
        parts |= {"c"}
    if isinstance(sheet, sheets.EntrySheet) and sheet.tie:
        parts |= {"tied"}
    return parts


def in_an_outcome(outcome: Outcome) -> set[str]:
    needs = getattr(outcome, "needs", ())
    own = {part for part, stance in (("hunter", "guilty"), ("bag", "collect")) if stance in needs}
    instead = isinstance(outcome, RoleAction) and outcome.trigger == "instead"
    return IN_PLAY | own | ({"teller"} if instead else set())


def in_a_field(thing: object, field: str, parts: set[str]) -> set[str]:
    if field in _BARE:
        return set()
    if field == "words":
        return {"victim"}
    own = {
        "stashes": {"who"},
        "keepers": {"who", "target"},
        "victim": {"who", "target"},
        "agenda": {"who", "target"},
        "site": {"here"},
        "as_a": {"other"},
        "as_b": {"other"},
        "asked": {"site_keeper"},
    }.get(field, set())
    if isinstance(thing, sheets.SeatSheet) and field == "text":
        own = {"a"}
    if isinstance(thing, sheets.LocationSheet) and thing.belonging:
        own |= {"owner"}
    return parts | own
