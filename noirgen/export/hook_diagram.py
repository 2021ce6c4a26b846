"""The Hooks as a ring of names, with a numbered line for each pair that is tied."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, dist, sin, tau

from noirgen.export.streets import Point
from noirgen.model.cast import Hook

CENTER, RADII = (380.0, 215.0), (215.0, 175.0)
# Where along its line a number may stand, the middle first.
_STOPS = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82)
_CLEAR = 24


@dataclass(frozen=True)
class Tie:
    ends: tuple[Point, Point]
    badge: Point
    hooks: list[Hook]

    @property
    def secret(self) -> bool:
        return all(hook.secret for hook in self.hooks)


def hook_diagram(hooks: Sequence[Hook]) -> tuple[dict[str, Point], list[Tie]]:
    ring = list(dict.fromkeys(who for hook in hooks for who in hook.between))
    angles = {who: tau * (at + 0.5) / len(ring) for at, who in enumerate(ring)}
    at = {
        who: (round(CENTER[0] + RADII[0] * sin(a)), round(CENTER[1] - RADII[1] * cos(a)))
        for who, a in angles.items()
    }
    pairs: dict[tuple[str, ...], list[Hook]] = {}
    for hook in hooks:
        pairs.setdefault(tuple(sorted(hook.between[:2])), []).append(hook)
    ties: list[Tie] = []
    for (a, b), own in pairs.items():
        taken = [*at.values(), *(tie.badge for tie in ties)]
        stops = [_along(at[a], at[b], share) for share in _STOPS]
        badge = max(stops, key=lambda stop: min(_CLEAR, *(dist(stop, each) for each in taken)))
        ties.append(Tie((at[a], at[b]), badge, own))
    return dict(at), ties


def _along(a: Point, b: Point, share: float) -> Point:
    return round(a[0] + (b[0] - a[0]) * share), round(a[1] + (b[1] - a[1]) * share)
