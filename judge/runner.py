"""Judging a solution on cases: build once, then run, check and score each."""

import itertools
import math
import shutil
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Self, TypeVar

from .cases import Case
from .errors import BuildError, Interrupted, SetupError
from .files import MB, cleaned, excerpt, oddity
from .problem import Problem
from .process import NOTHING, Job, Launcher, Limits, Usage, tool_limits
from .programs import Builder, Program, fill
from .protocols import FEEDBACK_FILES, PROTOCOLS, Reply
from .tokens import first_difference
from .verdict import (
    Ruling,
    Verdict,
    after_dialogue,
    against_reference,
    breach,
    parse_score,
    with_log,
)


@dataclass(frozen=True)
class Run:
    solution: Program
    case: Case
    seed: int
    environment: Mapping[str, str] = field(default_factory=dict)
    keep_output: Path | None = None


@dataclass(frozen=True)
class Result:
    run: Run
    ruling: Ruling
    seconds: float = 0.0
    memory_mb: float = 0.0
    output: str = ""  # these two only if the runner captures them
    stderr: str = ""

    def fields(self) -> dict[str, object]:
        """As JSON output and records hold it."""
        return {
            "case": self.run.case.name,
            "seed": self.run.seed,
            "verdict": self.ruling.verdict,
            "seconds": round(self.seconds, 4),
            "memory_mb": round(self.memory_mb, 1),
            "score": self.ruling.score,
            "gap": self.ruling.gap,
            "message": self.ruling.message,
        }


_Item = TypeVar("_Item")
_Outcome = TypeVar("_Outcome")
_NO_BYTECODE = {"PYTHONDONTWRITEBYTECODE": "1"}  # a tool may import files beside it
_AHEAD = 1024  # how far parallel work may get ahead of the oldest unfinished item


class Runner:
    """A problem's checker and interactor, built, and `jobs` launchers to run solutions on.

    Use it in a `with` block, at whose end no process and no temporary file is left.
    """

    def __init__(self, problem: Problem, jobs: int = 1, capture: bool = False) -> None:
        self.problem, self.jobs, self.capture = problem, jobs, capture
        self.trial_numbers, self._closing = itertools.count(), False

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="annealkit-"))
            self.scratch = Path(scratch).resolve()
            # Not a ThreadPoolExecutor: a Ctrl-C inside one of its locks can hang its shutdown.
            self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
            self._workers: list[Thread] = []
            stack.callback(self._dismiss_workers)
            self._idle: SimpleQueue[Launcher] = SimpleQueue()
            for _ in range(self.jobs):
                launcher = Launcher(self.scratch)
                stack.callback(launcher.close)  # before the workers are joined: it frees them
                self._idle.put(launcher)
                if self.jobs > 1:
                    worker = Thread(target=self._work, daemon=True)
                    worker.start()
                    self._workers.append(worker)
            self._builder = Builder(launcher, self.scratch, self.problem.languages)
            checker, interactor = self.problem.checker, self.problem.interactor
            self.checker = self.build_tool(checker) if checker else None
            self.interactor = self.build_tool(interactor) if interactor else None
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing = True
        self._cleanup.close()

    def build(self, solution: Path, python: str | None = None) -> Program:
        """Raises BuildError if it does not compile. Not to be called while runs are going."""
        interpreter = self._builder.interpreter(python) if python else sys.executable
        return self._builder.build(solution, interpreter, as_submitted=True)

    def build_tool(self, source: Path) -> Program:
        """A checker, interactor, generator or exact solver."""
        try:
            return self._builder.build(source, sys.executable, as_submitted=False)
        except BuildError as error:
            lines = str(error).split("\n")
            cause = next((line for line in lines if "error" in line.lower()), lines[-1])
            raise SetupError(f"{source} does not build: {cause}") from None

    def judge(self, run: Run) -> Result:
        with self._launcher() as launcher:
            return _Trial(self, launcher, run).result()

    def run_tool(self, command: Sequence[str], stdin: Path, stdout: Path, seed: int) -> str:
        """Run a generator or an exact solver, and return how it failed, if it did."""
        stderr = stdout.with_name(stdout.name + ".stderr")
        limits, environment = tool_limits(self.problem.checker_time_limit), {"SEED": str(seed)}
        job = Job(command, stdout.parent, stdin, stdout, stderr, limits, environment | _NO_BYTECODE)
        with self._launcher() as launcher:
            failure = launcher.run(job).failure
        last_words = excerpt(stderr).rpartition("\n")[2][:300]
        return f"{failure}: {last_words}" if failure and last_words else failure

    def map(self, work: Callable[[_Item], _Outcome], items: Iterable[_Item]) -> Iterator[_Outcome]:
        """Work on `jobs` items at a time. Outcomes come in order, each as soon as it is known."""
        if not self._workers:
            yield from map(work, items)
            return

        def fill_box(box: SimpleQueue[_Outcome | Exception], item: _Item) -> None:
            try:
                box.put(work(item))
            except Exception as error:
                box.put(error)

        boxes: deque[SimpleQueue[_Outcome | Exception]] = deque()
        waiting = iter(items)
        try:
            while True:
                for item in itertools.islice(waiting, _AHEAD - len(boxes)):
                    boxes.append(SimpleQueue())
                    self._tasks.put(partial(fill_box, boxes[-1], item))
                if not boxes:
                    return
                if isinstance(outcome := boxes.popleft().get(), Exception):
                    raise outcome
                yield outcome
        except Interrupted:  # what finished ahead of its turn is not lost
            finished = [box.get() for box in boxes if not box.empty()]
            yield from (outcome for outcome in finished if not isinstance(outcome, Exception))
            raise

    @contextmanager
    def _launcher(self) -> Iterator[Launcher]:
        launcher = self._idle.get()
        try:
            yield launcher
        finally:
            self._idle.put(launcher)

    def _work(self) -> None:
        while (task := self._tasks.get()) and not self._closing:
            task()

    def _dismiss_workers(self) -> None:
        for _ in range(self.jobs):
            self._tasks.put(None)
        for worker in self._workers:
            worker.join()


class _Trial:
    """One run, with its temporary files."""

    def __init__(self, runner: Runner, launcher: Launcher, run: Run) -> None:
        self.runner, self.launcher, self.solution, self.run = runner, launcher, run.solution, run
        self.problem = problem = runner.problem
        self.number = next(runner.trial_numbers)
        self.files: list[Path] = []
        self.folders: list[Path] = []
        self.output, self.stderr = self.new_file("output"), self.new_file("stderr")
        self.input = cleaned(run.case.input, self.new_file("input"))
        self.answer = run.case.answer
        self.answer_size = self.answer.stat().st_size if self.answer else 0
        output_mb = max(problem.output_limit, math.ceil(2 * self.answer_size / MB))
        self.limits = Limits(problem.time_limit, problem.memory_limit, output_mb, grace=True)

    def new_file(self, name: str) -> Path:
        self.files.append(self.runner.scratch / f"{self.number}-{name}")
        return self.files[-1]

    def new_folder(self, name: str) -> Path:
        self.folders.append(self.runner.scratch / f"{self.number}-{name}")
        self.folders[-1].mkdir()
        return self.folders[-1]

    def clean_up(self) -> None:
        for file in self.files:
            file.unlink(missing_ok=True)
        for folder in self.folders:
            try:
                folder.rmdir()  # much quicker, and most are empty
            except OSError:
                shutil.rmtree(folder, ignore_errors=True)

    def result(self) -> Result:
        environment = {**self.run.environment, "SEED": str(self.run.seed)}
        streams = self.input, self.output, self.stderr
        job = Job(
            self.solution.command, self.new_folder("work"), *streams, self.limits, environment
        )
        if self.runner.interactor:
            usage, ruling = self.converse(self.runner.interactor, job)
        else:
            usage = self.run_with_files(job) if self.problem.file_io else self.launcher.run(job)
            ruling = self.fault(usage) or self.check()
        if ruling.verdict is Verdict.AC and self.problem.objective:
            reference = parse_score(excerpt(self.answer)) if self.answer else None
            objective, max_gap = self.problem.objective, self.problem.max_gap
            ruling = against_reference(ruling, reference, objective, max_gap, bool(self.answer))
        if ruling.verdict in (Verdict.WA, Verdict.RE) and (odd := oddity(self.run.case.input)):
            ruling = replace(ruling, message=f"{ruling.message}\n({odd})")
        texts = (excerpt(self.output), self.log()) if self.runner.capture else ()
        if self.run.keep_output:
            shutil.copyfile(self.output, self.run.keep_output)
        self.clean_up()
        return Result(self.run, ruling, usage.seconds, usage.memory_mb, *texts)

    def run_with_files(self, job: Job) -> Usage:
        """Old USACO tasks read TASK.in and write TASK.out."""
        shutil.copyfile(self.input, job.folder / f"{self.problem.file_io}.in")
        usage = self.launcher.run(replace(job, stdin=NOTHING, stdout=NOTHING))
        self.output = job.folder / f"{self.problem.file_io}.out"
        self.output.touch()
        return usage

    def log(self) -> str:
        return self.solution.explain(excerpt(self.stderr))

    def fault(self, usage: Usage) -> Ruling | None:
        """What the solution did wrong, whatever its output says."""
        printed, logged = self.output.stat().st_size, self.stderr.stat().st_size
        compared = self.answer and not self.problem.protocol
        plausible = MB + 10 * self.answer_size if compared else math.inf
        if broken := breach(usage, self.limits, printed, logged, plausible):
            return broken
        return Ruling(Verdict.RE, with_log(usage.ending, self.log())) if usage.status else None

    def check(self) -> Ruling:
        if self.runner.checker:
            job = self.referee_job("checker", self.runner.checker)
            return self.ruling_of("checker", job, self.launcher.run(job))
        if self.answer is None:
            return Ruling(Verdict.UNCHECKED, "no answer file and no checker")
        with open(self.output, "rb") as output, open(self.answer, "rb") as answer:
            difference = first_difference(output, answer, self.problem.tolerance)
        return Ruling(Verdict.WA, difference) if difference else Ruling(Verdict.AC)

    def converse(self, interactor: Program, solution: Job) -> tuple[Usage, Ruling]:
        protocol = PROTOCOLS[self.problem.protocol or ""]
        self.output.touch()
        self.stderr.touch()
        job = self.referee_job("interactor", interactor)
        dialogue = self.launcher.converse(job, solution, protocol.accepting, protocol.hosted)
        ruling = self.ruling_of("interactor", job, dialogue.interactor)
        fault = self.fault(dialogue.solution)
        if protocol.hosted and not dialogue.solution.wall:
            said = excerpt(job.stderr)
            ruling = Ruling(Verdict.JE, with_log("the tester did not start the solution", said))
        elif protocol.hosted and fault and not dialogue.interactor_ended_first:
            # A tester exits with 1 and no score when it finds the solution dead.
            ruling = Ruling(Verdict.WA) if dialogue.interactor.status == 1 else ruling
        ruling = after_dialogue(dialogue, ruling, fault)
        if ruling.verdict is Verdict.AC and self.runner.checker:
            checked = self.check()
            unscored = checked.verdict is Verdict.AC and checked.score is None
            ruling = replace(checked, score=ruling.score) if unscored else checked
        return dialogue.solution, ruling

    def referee_job(self, role: str, program: Program) -> Job:
        problem, folder = self.problem, self.new_folder(role)
        protocol = PROTOCOLS[problem.protocol or ""]
        answer = self.new_file("answer")
        answer.touch()  # both protocols expect the file, even if it is empty
        if self.answer:
            answer = cleaned(self.answer, answer)
        if role == "checker":
            arguments, seconds = protocol.checker_arguments, problem.checker_time_limit
            stdin = output = cleaned(self.output, self.new_file("clean-output"))
            stdout = self.new_file("checker-stdout")
        else:
            arguments = protocol.interactor_arguments
            seconds = problem.checker_time_limit + self.limits.wall_cap
            stdin, output, stdout = self.input, self.output, self.output
        files = {"input": self.input, "output": output, "answer": answer, "feedback": folder}
        command = [*program.command, *fill(arguments + problem.flags, files)]
        stderr = self.new_file(f"{role}-stderr")
        return Job(command, folder, stdin, stdout, stderr, tool_limits(seconds), _NO_BYTECODE)

    def ruling_of(self, role: str, job: Job, usage: Usage) -> Ruling:
        written = (job.folder / name for name in FEEDBACK_FILES)
        feedback = {path.name: excerpt(path) for path in written if path.is_file()}
        stdout = excerpt(job.stdout) if role == "checker" else ""
        reply = Reply(role, usage, stdout, excerpt(job.stderr), feedback, self.problem.allow_zero)
        return PROTOCOLS[self.problem.protocol or ""].read(reply)
