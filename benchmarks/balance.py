"""Choices matter: how each bot fares, and whether all the content gets played.

python benchmarks/balance.py [MOVIES FOR EACH BOT]
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean

from watching import ALL_BOTS, Watched, in_parallel, report, watch

from noirgen import Options
from noirgen.content.library import library, repertoire
from noirgen.rules import events as ev

# These answer what a player types, which no bot does, or belong to a sequel. The tests play them.
_TYPED = {"said", "fact", "posed", "old_debt"} | {
    f"{a}_{b}" for a in ("person", "hook", "thread") for b in ("good", "ill")
}
_DEAR = {"sever", "expose", "goal", "lose", "kill"}
_FOR_GOOD = _DEAR | {"jail", "vanish"}


@dataclass(frozen=True)
class Result:
    role: str
    proved: bool
    curtains: bool
    ending: str
    scenes: int
    at_stake: int
    hook_scene: bool
    loss: bool
    actions: list[str]
    role_actions: list[str]
    beats: list[str]
    threads: Counter[str]
    words: int
    decisions: int


def _is_loss(event: ev.Event, lead: str) -> bool:
    if not isinstance(event, ev.Changed):
        return False
    effect = event.effect
    others_secret = effect.verb == "expose" and effect.who != lead
    return effect.verb in _FOR_GOOD and effect.word != "won" and not others_secret


def _scenes_at_stake(watched: Watched) -> tuple[int, int]:
    """A Scene counts if a beat in it stakes something of the lead's, or the lead is hurt in it."""
    lead, scenes = watched.city.lead.id, []
    for event in watched.events:
        if isinstance(event, ev.SceneBegan):
            scenes.append([event.director != lead, False])
        hurt = isinstance(event, ev.Changed) and (event.effect.verb, event.effect.who) == (
            "harm",
            lead,
        )
        # A suspect's Secret is not the lead's to lose.
        staked = isinstance(event, ev.BeatPlayed) and event.stakes and "cracked" not in event.beat
        if hurt or staked:
            scenes[-1][1] = True
    return sum(own for own, _ in scenes), sum(own and staked for own, staked in scenes)


def measure(job: tuple[str, int, str]) -> Result:
    bot, seed, role = job
    watched = watch(bot, Options(seed=f"balance-{seed}", role=role, stance="solve"))
    movie, lead = watched.movie, watched.city.lead
    assert movie.ending
    beats = [event.beat for event in watched.of(ev.BeatPlayed)]
    story = (line.text for line in watched.lines if line.kind in ("narration", "speech"))
    return Result(
        lead.role,
        movie.ending.proved,
        movie.mortal,
        movie.ending.name,
        *_scenes_at_stake(watched),
        any(beat.startswith("hook ") for beat in beats),
        movie.mortal or any(_is_loss(event, lead.id) for event in watched.events),
        [event.action for event in watched.of(ev.ActionTaken) if not event.free],
        [event.action for event in watched.of(ev.RoleActed) if event.who == lead.id],
        beats,
        Counter(event.to for event in watched.of(ev.ThreadMoved)),
        sum(len(text.split()) for text in story),
        len(watched.turns) - 1,
    )


def beats_played(job: tuple[str, int]) -> list[str]:
    watched = watch(
        ("random", "careful")[job[1] % 2], Options(seed=f"audit-{job[1]}", stance=job[0])
    )
    return [event.beat for event in watched.of(ev.BeatPlayed)]


def share(results: list[Result], test: Callable[[Result], object]) -> float:
    return 100 * mean(bool(test(result)) for result in results)


def main(movies: int) -> bool:
    roles = [role.name for role in library().roles]
    by_bot = {
        bot: in_parallel(measure, [(bot, seed, roles[seed % len(roles)]) for seed in range(movies)])
        for bot in ALL_BOTS
    }
    careful = by_bot["careful"]
    three = [*careful, *by_bot["random"], *by_bot["reckless"]]
    worst, role = min(
        (share([r for r in careful if r.role == n], lambda r: r.proved), n) for n in roles
    )
    endings = Counter(result.ending for result in three)
    actions = Counter(action for result in three for action in result.actions)
    threads = sum((result.threads for result in three), Counter[str]())
    fired = {action for result in three for action in result.role_actions}
    idle = [a.name for sheet in library().roles for a in sheet.actions if a.name not in fired]
    played = {beat for result in three for beat in result.beats}
    others = [(each.id, seed) for each in library().stances[1:] for seed in range(movies // 2)]
    played.update(beat for beats in in_parallel(beats_played, others) for beat in beats)
    unplayed = [
        b.id
        for b in repertoire(library().stock).beats
        if b.id not in played and b.cue not in _TYPED
    ]
    met = [
        report("careful proves its case, %", share(careful, lambda r: r.proved), least=90),
        report(f"the same with its worst Role ({role}), %", worst, least=80),
        report("wandering proves it, %", share(by_bot["wandering"], lambda r: r.proved), most=15),
        report(
            "reckless meets Curtains, %", share(by_bot["reckless"], lambda r: r.curtains), 10, 35
        ),
        report("careful meets Curtains, %", share(careful, lambda r: r.curtains), most=4.99),
        report("Movies with a Hook Scene, %", share(three, lambda r: r.hook_scene), least=100),
        report("Movies with a loss for good, %", share(three, lambda r: r.loss), least=100),
        report("endings", len(endings), least=8),
        report("commonest ending, %", 100 * max(endings.values()) / len(three), most=35),
        report(
            "commonest Director Action, %", 100 * max(actions.values()) / actions.total(), most=30
        ),
        report(
            "threads never paid", threads["planted"] - threads["paid"] - threads["montage"], most=0
        ),
        report(
            "threads paid before the Montage, %", 100 * threads["paid"] / threads["planted"], 80
        ),
        report(f"Role Actions that never fire {idle}", len(idle), most=0),
        report(
            f"of {len(repertoire(library().stock).beats)} beats, never played {unplayed}",
            len(unplayed),
            most=0,
        ),
    ]
    for bot in ("careful", "random", "reckless"):
        results = by_bot[bot]
        staked = 100 * sum(r.at_stake for r in results) / sum(r.scenes for r in results)
        met += [
            report(f"{bot}: the lead's Scenes with something at stake, %", staked, least=50),
            report(
                f"{bot}: own Role Actions a Movie", mean(len(r.role_actions) for r in results), 3
            ),
            report(f"{bot}: words of story", mean(r.words for r in results)),
            report(f"{bot}: decisions", mean(r.decisions for r in results)),
        ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 1000))
