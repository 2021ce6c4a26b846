"""Reasons from Claims alone, as a player must. It never sees the truth."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from noirgen.model.case import Claim, ClueKind


@dataclass(frozen=True)
class Standing:
    """What the Claims show about one suspect. None is not yet known."""

    motive: bool | None
    means: bool | None
    opportunity: bool | None

    @property
    def cleared(self) -> bool:
        return False in (self.means, self.opportunity)

    @property
    def proved(self) -> int:
        return [self.motive, self.means, self.opportunity].count(True)


def standing(who: str, claims: Iterable[Claim]) -> Standing:
    known: dict[ClueKind, Claim] = {c.kind: c for c in claims if c.about in (who, None)}
    means = opportunity = None
    if "need" in known and "means" in known and known["need"].trait == known["means"].trait:
        means = known["means"].has
    if "when" in known and "whereabouts" in known:
        opportunity = _could_have(known["when"], known["whereabouts"])
    return Standing(True if "motive" in known else None, means, opportunity)


def _could_have(deed: Claim, errand: Claim) -> bool:
    tied_up = errand.start - errand.minutes <= deed.start <= errand.end + errand.minutes
    return not tied_up or (deed.telephone and errand.telephone)


def solve(suspects: Sequence[str], claims: Sequence[Claim]) -> str | None:
    """The one suspect left when the rest are cleared, if all three points hold against them."""
    left = [who for who in suspects if not standing(who, claims).cleared]
    return left[0] if len(left) == 1 and standing(left[0], claims).proved == 3 else None
