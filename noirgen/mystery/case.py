"""Builds the case: suspects first, then the culprit, then the Scheme that fits the draw."""

from dataclasses import dataclass

from noirgen.content.clashes import matters_in
from noirgen.content.library import Library
from noirgen.content.notes import fixed
from noirgen.content.sheets import EntrySheet, NeedSheet, SchemeSheet, TellingSheet
from noirgen.content.wording import Dealer
from noirgen.model.case import Case, Claim, Moment, Riddle
from noirgen.model.cast import Hook
from noirgen.model.city import Town
from noirgen.model.dice import shuffled, stream
from noirgen.model.slots import Parts, bind_text
from noirgen.mystery.chart import Rolled
from noirgen.mystery.clues import carry, failures, findings
from noirgen.mystery.first_person import in_the_first_person
from noirgen.mystery.night import clock_time, run_errands, set_night
from noirgen.mystery.suspects import life_of, line_up, open_files
from noirgen.mystery.timeline import write_timeline


@dataclass(frozen=True)
class Built:
    case: Case
    motives: tuple[Hook, ...]
    apparent: str
    titles: str
    parts: Parts


def build_case(
    seed: str, town: Town, rolled: Rolled, entry_parts: Parts, stance: str, words: Dealer
) -> Built:
    rng = stream(seed, "case")
    entry = rolled.entries[0]
    game = words.library.game
    tied, draw = entry_parts.get("tied"), stream(seed, "culprit")
    lineup = line_up(town, stance, tied, rng, draw, roles_only=bool(game.route))
    suspects, obvious, culprit = lineup.suspects, lineup.obvious, lineup.culprit
    lead_is_blamed = obvious == town.parts.get("lead")
    tellings = _tellings(entry, stance, lead_is_blamed, words.library)
    telling = words.pick(_not_told_already(tellings, town), rng)
    scheme = _scheme(telling, culprit == obvious, words.library)
    night = set_night(scheme, telling, rng)
    public = [each for each in town.locations[1:] if not each.belongs_to]
    # A hideout under a suspect's own feet would look like a Clue.
    haunts = {town.characters[who].base for who in suspects}
    apt = sorted(shuffled(public, rng), key=lambda at: (at.afloat, not at.hideout, at.id in haunts))
    hideout, elsewhere = (each.id for each in apt[:2])
    hideout = next((each.id for each in public if each.kind == game.hideout), hideout)
    place = elsewhere if scheme.turn == "place" else town.parts["site"]
    parts = {
        **entry_parts,
        "culprit": culprit,
        "obvious": obvious,
        "hour": clock_time(night.hour),
        "false_hour": clock_time(night.false_hour),
        "elsewhere": elsewhere,
        "hideout": hideout,
        "place": place,
    }
    parts |= lineup.parts
    if lead_is_blamed:
        telling = in_the_first_person(telling)
    if stance == "collect":
        stops = rng.sample([each.id for each in public], 3)
        parts["bag"] = words.say(words.phrases["bag"])
        parts |= {f"stop_{n}": at for n, at in enumerate(stops, 1)}
    telling = words.settle(telling, parts)
    ending = telling.obvious if culprit == obvious else telling.other
    by_telephone = night.reasoning == "telephone"
    needs = _needs(entry, telling, by_telephone, _on_their_sheets(town, suspects), words.library)
    need = words.settle(words.pick(needs, rng), parts)
    files = open_files(town, suspects, entry.crime, _mute(scheme, obvious), rng, words)

    alibis = stream(seed, "alibis")
    fails = failures(suspects, culprit, alibis)
    could = {who: fails.get(who) != "opportunity" for who in suspects}
    errands = run_errands(night, could, obvious, alibis)
    lacking = {who for who in fails if fails[who] == "means"}
    found = [
        (Claim(kind="need", trait=need.id), need.need),
        (Claim(kind="when", start=night.hour, telephone=by_telephone), telling.turn),
        *findings(files, need, lacking, errands, words),
    ]
    deed = fixed("deed_by_telephone") if by_telephone else entry.deed
    moment = Moment(
        minute=night.hour,
        time=clock_time(night.hour),
        location=None if by_telephone else place,
        who=(culprit,),
        text=words.settle(deed, parts),
    )
    riders = [rolled.kinds[0].riders[kind.id] for kind in rolled.kinds[1:]]
    loose_ends = [rider.truth for rider in riders]
    by_proxy = bind_text(entry.deed, {"culprit": fixed("hired_hand")})
    truth = [
        deed,
        fixed("truth_call", deed=by_proxy) if by_telephone else fixed("truth_hour"),
        files[suspects.index(culprit)].motive.claim,
        ending.truth,
        need.truth,
        *([fixed("truth_collect")] if stance == "collect" else []),
        *loose_ends,
    ]
    asked = [rolled.kinds[0].asked, entry.asked, *(rider.asked for rider in riders)]
    asked += (each.also_asked for each in rolled.entries[1:])
    pairs = [(file.suspect, errands[file.suspect.id]) for file in files]
    steps = [*ending.steps, *(step for rider in riders for step in rider.steps)]
    case = Case(
        scheme=scheme.id,
        scheme_name=scheme.name,
        culprit=culprit,
        obvious=obvious,
        client=lineup.client,
        suspects=tuple(file.suspect for file in files),
        text=" ".join(truth),
        turn_scene=telling.turn_scene,
        place=place,
        hour=night.hour,
        confession=ending.confession,
        loose_end=" ".join(loose_ends),
        means_sort=need.sort,
        means_topic=need.topic,
        reasoning=night.reasoning,
        how=need.riddle,
        first=telling.riddle,
        second=Riddle(question=telling.question, answer=ending.answer),
        asked=_by_subject(crime=asked, scheme=[telling.asked, ending.asked], need=[need.asked]),
        account=ending.account,
        timeline=write_timeline(night, pairs, moment, steps, parts),
        clues=tuple(
            carry(town, [*suspects, *lineup.parts.values()], found, stream(seed, "carriers"))
        ),
    )
    motives = tuple(file.hook for file in files)
    return Built(words.settle(case, parts), motives, telling.apparent, telling.titles, parts)


def _by_subject(**asked: list[str]) -> str:
    """What players will ask, under a heading for each subject that has any answers."""
    headed = ([fixed(f"gm_asked_{key}"), *some] for key, some in asked.items() if any(some))
    return "\n".join(line for lines in headed for line in lines)


def _tellings(
    entry: EntrySheet, stance: str, lead_is_blamed: bool, library: Library
) -> list[TellingSheet]:
    """No Scheme puts a confession, or a shabby visit, on the lead that the player never chose.

    Nor is there any keeping the law from someone who has confessed to it.
    """
    barred = {each.id for each in library.schemes if lead_is_blamed and each.obvious_acts}
    barred |= {each.id for each in library.schemes if stance == "shield" and each.confessed}
    return [
        telling
        for telling in library.tellings
        if telling.crime in (entry.crime, "any")
        and entry.id not in telling.not_with
        and telling.scheme not in barred
    ]


def _not_told_already(tellings: list[TellingSheet], town: Town) -> list[TellingSheet]:
    """A Hook about a hit-and-run would look like a Clue to a Scheme that buries one."""
    told = matters_in(*(hook.text for hook in town.hooks))
    return [
        each
        for each in tellings
        if not told & matters_in(each.other.truth) & matters_in(each.obvious.truth)
    ] or tellings


def _scheme(telling: TellingSheet, obvious_did_it: bool, library: Library) -> SchemeSheet:
    fit = "obvious" if obvious_did_it else "other"
    return next(
        scheme
        for scheme in library.schemes
        if telling.scheme in (scheme.id, scheme.looks_like) and scheme.culprit in ("any", fit)
    )


def _mute(scheme: SchemeSheet, obvious: str) -> dict[str, str]:
    """One who has confessed, or was seen at the place, can hardly claim to have been elsewhere."""
    return {obvious: "confessed" if scheme.confessed else "silence"} if scheme.obvious_acts else {}


def _on_their_sheets(town: Town, suspects: list[str]) -> frozenset[str]:
    """No suspect lacks what is on their own sheet, or has a skill that their story denies."""
    roles = [role for role in town.roles if role.id in suspects]
    things = (each.name for role in roles for each in role.belongings)
    lives = (life_of(town, who) for who in suspects)
    return matters_in(*(role.secret.text for role in roles), *things, *lives)


def _needs(
    entry: EntrySheet,
    telling: TellingSheet,
    by_telephone: bool,
    theirs: frozenset[str],
    library: Library,
) -> list[NeedSheet]:
    """Only knowledge can be passed down a telephone line."""
    return [
        need
        for need in library.needs
        if need.crime in (entry.crime, "any")
        and not {entry.id, telling.scheme, telling.id} & set(need.not_with)
        and (need.sort == "knowledge" or not by_telephone)
        and not theirs & matters_in(need.topic)
    ]
