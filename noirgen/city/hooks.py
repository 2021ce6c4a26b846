"""Ties the Roles together, and holds every Hook in a graph."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

import networkx as nx

from noirgen.content.clashes import matters_in
from noirgen.content.sheets import HookSheet
from noirgen.content.wording import Dealer
from noirgen.model.cast import ROMANCE, Hook, Role
from noirgen.model.dice import shuffled
from noirgen.model.errors import OptionError

if TYPE_CHECKING:
    HookGraph = nx.MultiDiGraph[str]

# These say what two people are to each other, so a pair has one of them at most.
_DEFINING = ROMANCE | {"kin"}
_THIRD_TIE = 0.3
_TRIANGLE = 0.3
# More than this, and everyone is hiding a felony from everyone.
_MOST_SECRET = 3


def hook_graph(hooks: Iterable[Hook]) -> "HookGraph":
    graph: HookGraph = nx.MultiDiGraph()
    for hook in hooks:
        for other in hook.between[1:]:
            graph.add_edge(hook.between[0], other, kind=hook.kind)
    return graph


def distances(hooks: Iterable[Hook], who: str) -> dict[str, int]:
    """How many Hooks lie between someone and each other character."""
    graph = hook_graph(hooks).to_undirected()
    return dict(nx.single_source_shortest_path_length(graph, who))


def tie_hooks(
    roles: Sequence[Role], wanted: Sequence[str], rng: Random, words: Dealer, any_lead: bool = False
) -> list[Hook]:
    """Each Role picks two Hooks, and each is answered. A ring keeps the graph connected."""
    tier = _Tier(roles[0], wanted, rng, words)
    tier.any_lead = any_lead
    ring = [roles[0], *shuffled(roles[1:], rng)]
    left = {role.id: ring[(at + 1) % len(ring)] for at, role in enumerate(ring)}
    mutual = set()
    pairs = [(role, left[role.id]) for role in ring]
    for role in ring:
        tied = {each.id for pair in pairs if role in pair for each in pair}
        strangers = [other for other in ring if other.id not in tied]
        if strangers and (role is ring[0] or rng.random() < _THIRD_TIE):
            pairs.append((role, rng.choice(strangers)))
        else:
            mutual.add(role.id)
    ring_pairs, chords = pairs[: len(ring)], pairs[len(ring) :]
    for a, b in ring_pairs:
        tier.tie(a, b, picked_back=b.id in mutual)
    for a, b in chords:
        third = left[a.id]
        free = ring[0] not in (b, third) and not (a is ring[0] and wanted)
        if free and rng.random() < _TRIANGLE:
            tier.tie_three(a, b, third)
        else:
            tier.tie(a, b, picked_back=False)
    return tier.hooks


def more_hooks(
    roles: Sequence[Role], kept: Sequence[Hook], used: set[str], picks: int, words: Dealer
) -> list[Hook]:
    """For a sequel: each Role picks until it has so many. Those least tied to it come first."""
    rng = words.rng
    tier, ids = _Tier(roles[0], (), rng, words), {role.id for role in roles}
    tier.hooks = list(kept)
    tier.deck.sort(key=lambda sheet: sheet.id in used)
    for role in roles:
        own = (hook for hook in kept if hook.between[0] == role.id and not hook.answer)
        for _ in range(picks - sum(ids.issuperset(hook.between) for hook in own)):
            others = shuffled([each for each in roles if each is not role], rng)
            tier.tie(role, min(others, key=partial(tier.ties, role)), picked_back=False)
    return tier.hooks


class _Tier:
    def __init__(self, lead: Role, wanted: Sequence[str], rng: Random, words: Dealer) -> None:
        self.lead, self.rng, self.words = lead, rng, words
        self.deck = words.deck(words.library.hooks, rng)
        self.hooks: list[Hook] = []
        self.wanted = list(wanted)
        self.any_lead = False
        # Unless they choose otherwise, the lead has someone to lose and someone to fear.
        self.warmths = shuffled([1, -1], rng)

    def ties(self, a: Role, b: Role) -> int:
        return sum({a.id, b.id} <= set(hook.between) for hook in self.hooks)

    def tie(self, a: Role, b: Role, picked_back: bool) -> None:
        if self.wanted and (a is self.lead or (b is self.lead and picked_back)):
            other = b if a is self.lead else a
            self._add(self._chosen(other), (self.lead, other), lived=True)
            self._add(
                self._draw(other, self.lead),
                (other, self.lead),
                answer=a is self.lead and not picked_back,
            )
            return
        warmth = self.warmths.pop() if self.lead in (a, b) and self.warmths else None
        lived = self.lead in (a, b) and not self.ties(a, b)
        self._add(self._draw(a, b, warmth if lived else None), (a, b), lived=lived)
        self._add(self._draw(b, a), (b, a), answer=not picked_back)

    def tie_three(self, a: Role, b: Role, c: Role) -> None:
        sheet = self._best((each for each in self.deck if each.roles == 3), a, b, c)
        self._add(sheet, (a, b, c), lived=a is self.lead)
        self._add(self._draw(b, a), (b, a), answer=True)

    def _chosen(self, other: Role) -> HookSheet:
        """The kind that the player asked for, in the version nearest to the two Roles' ages."""
        kind, gap = self.wanted.pop(0), self.lead.age - other.age
        versions = self.words.allowed(
            s for s in (*self.deck, *self.words.library.hooks) if (s.kind, s.roles) == (kind, 2)
        )
        if not versions:
            raise OptionError(
                f"--hooks: {self.words.library.game.name} has no {kind}. Pick another."
            )
        off = {s.id: max(s.older_by[0] - gap, gap - s.older_by[1], 0) for s in versions}
        return self._best((s for s in versions if off[s.id] == min(off.values())), self.lead, other)

    def _best(self, sheets: Iterable[HookSheet], *roles: Role) -> HookSheet:
        """The first that suits these Roles and what has been said of them, if any does."""
        ids = {role.id for role in roles}
        own = (hook.text for hook in self.hooks if ids & set(hook.between))
        lives = ((r.secret.text, r.secret.crack, r.goal.text, r.goal.mine) for r in roles)
        matters, listed = matters_in(*own, *lives), list(sheets)
        a, b = (role.sheet for role in roles[:2])
        suited = [each for each in listed if a not in each.not_a and b not in each.not_b] or listed
        fresh = (each for each in suited if not matters & matters_in(each.text, each.as_a.told))
        return next(fresh, suited[0])

    def _draw(self, a: Role, b: Role, warmth: int | None = None) -> HookSheet:
        graph = hook_graph(self.hooks)
        answering = graph.has_edge(b.id, a.id) or graph.has_edge(a.id, b.id)
        coupled = {who for hook in self.hooks if hook.kind == "couple" for who in hook.between}
        back = {hook.kind for hook in self.hooks if hook.between[:2] == (b.id, a.id)}
        lived = (hook.side for hook in self.hooks if b.id in hook.between and a is self.lead)
        dear = warmth == 1 or any(side and side.warmth > 0 for side in lived)

        def fits(sheet: HookSheet) -> bool:
            side = sheet.as_a if a is self.lead else sheet.as_b
            return (
                sheet.roles == 2
                and sheet.older_by[0] <= a.age - b.age <= sheet.older_by[1]
                and sheet.kind not in back
                and not (answering and sheet.kind in _DEFINING)
                and not (sheet.kind == "couple" and coupled & {a.id, b.id})
                # The one whom the lead has to lose is not one whom they mean to kill.
                and not (dear and sheet.kind == "deathwish")
                and (warmth is None or (side is not None and side.warmth == warmth))
            )

        enough = sum(hook.secret for hook in self.hooks) >= _MOST_SECRET
        deck = sorted(self.deck, key=lambda sheet: enough and sheet.secret)
        return self._best(filter(fits, deck), a, b)

    def _add(
        self, sheet: HookSheet, roles: tuple[Role, ...], lived: bool = False, answer: bool = False
    ) -> None:
        self.deck.sort(key=lambda each: each is sheet)
        between = tuple(role.id for role in roles)
        parts = dict(zip("abc", between, strict=False))
        parts["other"] = next(who for who in between if who != self.lead.id)
        side = sheet.as_a if roles[0] is self.lead else sheet.as_b
        # A table does not hear a secret Hook told.
        shared = self.any_lead and not (sheet.secret or sheet.roles > 2 or self.ties(*roles))
        ends = zip(between, between[::-1], (sheet.as_a, sheet.as_b), strict=False) if shared else ()
        sides = {a: self.words.settle(s, parts | {"other": b}) for a, b, s in ends if s}
        own = self.words.settle(side, parts) if lived and not self.any_lead else None
        self.hooks.append(
            Hook(
                between=between,
                sheet=sheet.id,
                kind=sheet.kind,
                text=self.words.settle(sheet.text, parts),
                side=own or sides.get(self.lead.id),
                sides=tuple(sides.items()),
                answer=answer,
                secret=sheet.secret,
                cover=self.words.settle(sheet.cover, parts),
            )
        )
