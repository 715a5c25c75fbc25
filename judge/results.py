"""The data that passes between the layers: limits, usage, verdicts and results."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

MB = 1 << 20
Score = int | float


@dataclass(frozen=True)
class Limits:
    """The default sizes are for a tool: a compiler, a checker, a generator."""

    seconds: float
    memory_mb: float = 4096
    output_mb: float = 1024
    grace: bool = False  # run on for a while past the time limit, to show how near a miss was

    @property
    def wall_cap(self) -> float:
        return 1.5 * self.seconds + 0.1 if self.grace else self.seconds


@dataclass(frozen=True)
class Usage:
    ending: str  # the status, in words
    status: int  # negative for a signal
    wall: float
    cpu: float
    memory_mb: float
    stopped: bool  # by the judge, for time or memory

    @property
    def seconds(self) -> float:
        """The time charged. Annealers stop by the clock, so waiting counts too."""
        return max(self.wall, self.cpu)

    @property
    def failure(self) -> str:
        """How a tool failed; empty if it did not."""
        if self.stopped:
            return f"stopped at a limit, after {self.wall:.0f} s and {self.memory_mb:.0f} MB"
        return self.ending if self.status else ""


@dataclass(frozen=True)
class Dialogue:
    interactor: Usage
    solution: Usage
    solution_ended_first: bool


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"
    UNCHECKED = "UNCHECKED"


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    message: str = ""
    score: Score | None = None
    gap: float | None = None

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.AC, Verdict.UNCHECKED)


@dataclass(frozen=True, kw_only=True)
class Result(Ruling):
    case: str
    seed: int
    seconds: float = 0.0
    memory_mb: float = 0.0
    values: Mapping[str, Score] = field(default_factory=dict)  # logged as `name = number`
    streams: Mapping[str, str] = field(default_factory=dict)  # output and stderr, if asked for

    def fields(self) -> dict[str, object]:
        """As JSON output and records hold it."""
        fields = {"case": self.case, "seed": self.seed, **vars(self)}
        del fields["streams"]
        return fields
