"""Running programs under limits. With its launcher, the only part that knows the system."""

import marshal
import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

from .errors import Interrupted, SetupError
from .files import MB

NOTHING = Path(os.devnull)

# These would hide a missing flush, or keep Python from exiting.
_DROPPED = {"PYTHONUNBUFFERED", "PYTHONINSPECT"}
_ADDED = {"PYTHON_COLORS": "0", "RUST_MIN_STACK": str(256 * MB)}
# Imported, as compiling a script at every start would leave the launcher a megabyte larger.
_SERVE = "import sys; sys.path.append(sys.argv[1]); import launcher; launcher.serve()"


@dataclass(frozen=True)
class Limits:
    seconds: float
    memory_mb: float
    output_mb: float
    grace: bool = False  # run on for a while past the time limit, to show how near a miss was

    @property
    def wall_cap(self) -> float:
        return 1.5 * self.seconds + 0.1 if self.grace else self.seconds


def tool_limits(seconds: float) -> Limits:
    """For whatever is not the solution: a compiler, a checker, a generator."""
    return Limits(seconds, memory_mb=4096, output_mb=1024)


@dataclass(frozen=True)
class Job:
    command: Sequence[str]  # the first word is a full path
    folder: Path
    stdin: Path
    stdout: Path
    stderr: Path
    limits: Limits
    environment: Mapping[str, str]


@dataclass(frozen=True)
class Usage:
    status: int  # negative for a signal
    wall: float
    cpu: float
    memory_bytes: int
    stopped: bool  # by the judge, for time or memory

    @property
    def seconds(self) -> float:
        """The time charged. Annealers stop by the clock, so waiting counts too."""
        return max(self.wall, self.cpu)

    @property
    def memory_mb(self) -> float:
        return self.memory_bytes / MB

    @property
    def ending(self) -> str:
        if self.status >= 0:
            return f"exit status {self.status}"
        names = {known.value: known.name for known in signal.Signals}
        return f"killed by {names.get(-self.status, f'signal {-self.status}')}"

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
    interactor_ended_first: bool


class Launcher:
    """Runs one job or dialogue at a time. Closing it kills whatever it is running."""

    def __init__(self, scratch: Path) -> None:
        if sys.platform == "win32":
            raise SetupError("running programs needs Linux or macOS: on Windows, use WSL")
        inherited = {name: value for name, value in os.environ.items() if name not in _DROPPED}
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _SERVE, Path(__file__).parent],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=inherited | _ADDED | {"TMPDIR": str(scratch)},
            start_new_session=True,  # so that it outlives a Ctrl-C, to clean up
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)

    def run(self, job: Job) -> Usage:
        return self._ask([job], (), False)[0][0]

    def converse(
        self, interactor: Job, solution: Job, accepting: Sequence[int], hosted: bool
    ) -> Dialogue:
        """Join two jobs by pipes. If `hosted`, the interactor expects to start the solution.

        The solution is killed when the interactor ends with a status outside `accepting`.
        """
        usages, interactor_ended_first = self._ask([interactor, solution], accepting, hosted)
        return Dialogue(usages[0], usages[1], interactor_ended_first)

    def close(self) -> None:
        with suppress(BrokenPipeError):
            self._requests.close()
        self._process.wait()
        self._replies.close()

    def _ask(
        self, jobs: Sequence[Job], accepting: Sequence[int], hosted: bool
    ) -> tuple[list[Usage], bool]:
        plain_jobs = [
            (
                list(job.command),
                str(job.folder),
                [str(job.stdin), str(job.stdout), str(job.stderr)],
                dict(job.environment),
                job.limits.wall_cap,
                int(job.limits.memory_mb * MB),
                int(job.limits.output_mb * MB) + 1,  # the extra byte shows an overflow
            )
            for job in jobs
        ]
        try:
            self._requests.write(marshal.dumps((plain_jobs, list(accepting), hosted)))
            self._requests.flush()
            failure, usages, in_order = marshal.load(self._replies)
        except (EOFError, BrokenPipeError):
            raise SetupError("the judge's launcher process ended unexpectedly") from None
        if failure:
            hint = "a script needs a first line such as #!/bin/sh, with no BOM or CRLF"
            raise SetupError(f"cannot run {failure} ({hint})")
        return [Usage(*usage) for usage in usages], in_order


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def exit_on_signals() -> None:
    """Turn Ctrl-C, SIGTERM and SIGHUP into one orderly exit, so that clean-up runs."""
    names = ("SIGINT", "SIGTERM", "SIGHUP")
    known = [getattr(signal, name) for name in names if hasattr(signal, name)]
    heeded = [number for number in known if signal.getsignal(number) != signal.SIG_IGN]

    def leave(received: int, _frame: object) -> None:
        for number in heeded:
            signal.signal(number, signal.SIG_IGN)
        raise Interrupted(128 + received)

    for number in heeded:
        signal.signal(number, leave)
