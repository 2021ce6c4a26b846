"""What a sequel keeps of the Movies before it."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Past:
    """Those who have left the City are kept as names, since others now have their ids."""

    # Which Movie this is.
    number: int
    victim: str
    # Who did it, if that was never found out.
    unsolved: str = ""
    question: str = ""
    lost_lead: str = ""
    dead: tuple[str, ...] = ()
    jailed: tuple[str, ...] = ()
    # The lead's.
    scars: int = 0
    secret_out: bool = False
    bonds: dict[str, int] = field(default_factory=dict)
    severed: tuple[str, ...] = ()
    creditor: str = ""
    # The beats that have been played, and are not played again.
    played: tuple[str, ...] = ()
