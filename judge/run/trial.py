"""One run of a solution on a case, from its temporary files to its result."""

import math
import os
import shutil
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..problem.cases import Case
from ..problem.files import cleaned, excerpt, logged_values, oddity, parse_score
from ..problem.languages import fill
from ..results import MB, Limits, Result, Ruling, Usage, Verdict
from .build import Builder, Program
from .process import NOTHING, Job
from .protocols import PROTOCOLS, Protocol, Reply
from .tokens import first_difference
from .verdict import EXCEPTION, against_reference, breach, crash, with_log


@dataclass(frozen=True)
class Run:
    solution: Program
    case: Case
    seed: int
    environment: Mapping[str, str] = field(default_factory=dict)
    outputs: Path | None = None  # a folder in which to keep the output
    keep: Path | None = None  # a new folder, for all of the run's files
    show: bool = False  # whether the result is to hold the output and stderr
    stderr: Path | None = None  # a file for it that outlasts the run


class Trial:
    def __init__(
        self, builder: Builder, run: Run, checker: Program | None, interactor: Program | None
    ) -> None:
        self.builder, self.problem, self.supervisors = builder, builder.problem, builder.supervisors
        self.run, self.checker, self.interactor = run, checker, interactor
        # A thread's runs share one folder, as making and removing it takes a fifth of a quick run.
        self.folder = builder.scratch / str(threading.get_ident())
        (self.folder / "work").mkdir(parents=True, exist_ok=True)
        self.input, self.answer = cleaned(run.case.input, self.folder / "input"), run.case.answer
        self.output, self.stderr = self.folder / "output", run.stderr or self.folder / "stderr"
        self.answer_size = self.answer.stat().st_size if self.answer else 0
        output_mb = max(self.problem.output_limit, math.ceil(2 * self.answer_size / MB))
        self.limits = Limits(self.problem.time_limit, self.problem.memory_limit, output_mb, True)

    def result(self) -> Result:
        run, problem, work = self.run, self.problem, self.folder / "work"
        environment = {**run.solution.environment, **run.environment, "SEED": str(run.seed)}
        streams = self.input, self.output, self.stderr
        job = Job(run.solution.command, work, *streams, self.limits, environment)
        if self.interactor:
            usage, ruling = self.converse(self.interactor, job)
        else:
            usage = self.run_with_files(job) if problem.file_io else self.supervisors.run(job)
            ruling = self.fault(usage) or self.check()
        self.builder.require_space()  # or any file may have been cut short
        if ruling.verdict is Verdict.AC and problem.objective:
            reference = parse_score(excerpt(self.answer)) if self.answer else None
            ruling = against_reference(ruling, problem, reference, bool(self.answer))
        if ruling.failed and not usage.status and EXCEPTION.search(log := self.log()):  # a thread's
            ruling = replace(ruling, message=with_log(ruling.message, log))
        if ruling.verdict in (Verdict.WA, Verdict.RE) and (odd := oddity(run.case.input)):
            ruling = replace(ruling, message=f"{ruling.message}\n({odd})")
        if run.outputs:
            kept = run.outputs / f"{run.case.name}.{run.seed}.txt"
            kept.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.output, kept)
        if run.keep:
            self.keep(run.keep)
        result = Result(
            **vars(ruling),
            case=run.case.name,
            seed=run.seed,
            seconds=round(usage.seconds, 4),
            memory_mb=round(usage.memory_mb, 1),
            values=logged_values(self.stderr),
            streams={"output": excerpt(self.output), "stderr": self.log()} if run.show else {},
        )
        for entry in list(os.scandir(self.folder)):
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry)
            elif os.listdir(entry):
                shutil.rmtree(entry)
        return result

    def keep(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        for role in "interactor", "checker":
            if (log := self.folder / f"{role}.stderr").exists():
                hidden = shutil.ignore_patterns(".*")
                shutil.copytree(self.folder / role, folder, ignore=hidden, dirs_exist_ok=True)
                logs = [path for path in (log.with_suffix(".stdout"), log) if path.exists()]
                if said := b"".join(map(Path.read_bytes, logs)):
                    (folder / f"{role}.txt").write_bytes(said)
        for name, path in ("input", self.input), ("output", self.output), ("stderr", self.stderr):
            shutil.copyfile(path, folder / f"{name}.txt")

    def run_with_files(self, job: Job) -> Usage:
        """Old USACO tasks read TASK.in and write TASK.out."""
        shutil.copyfile(self.input, job.folder / f"{self.problem.file_io}.in")
        usage = self.supervisors.run(replace(job, stdin=NOTHING, stdout=NOTHING))
        self.output = job.folder / f"{self.problem.file_io}.out"
        self.output.touch()
        return usage

    def log(self) -> str:
        return self.run.solution.explain(excerpt(self.stderr))

    def fault(self, usage: Usage) -> Ruling | None:
        """What the solution did wrong, whatever its output says."""
        printed, logged = self.output.stat().st_size, self.stderr.stat().st_size
        compared = self.answer and not self.problem.protocol
        plausible = MB + 10 * self.answer_size if compared else math.inf
        if broken := breach(usage, self.limits, printed, logged, plausible):
            return broken
        return crash(usage, self.log()) if usage.status else None

    def check(self) -> Ruling:
        if checker := self.checker:
            self.output = cleaned(self.output, self.folder / "clean-output")

            def ask(**swaps: str) -> Reply:
                job = self.referee_job("control/checker" if swaps else "checker", checker, swaps)
                return self.reply(job, self.supervisors.run(job))

            return self.protocol.check(ask, self.output, bool(self.answer))
        if self.answer is None or (self.interactor and not self.answer_size):
            return Ruling(Verdict.UNCHECKED, "no answer file and no checker")
        with open(self.output, "rb") as output, open(self.answer, "rb") as answer:
            difference = first_difference(output, answer, self.problem)
        return Ruling(Verdict.WA, difference) if difference else Ruling(Verdict.AC)

    def converse(self, interactor: Program, solution: Job) -> tuple[Usage, Ruling]:
        self.output.touch()
        self.stderr.touch()
        job, protocol = self.referee_job("interactor", interactor, {}), self.protocol
        dialogue = self.supervisors.converse((job, solution), protocol.accepting, protocol.hosted)
        reply = self.reply(job, dialogue.interactor)
        ruling = protocol.settle(dialogue, reply, self.fault(dialogue.solution))
        deferred = protocol.defers and ruling.score is None and not self.problem.objective
        if not ruling.failed and (self.checker or (deferred and excerpt(self.output))):
            checked = self.check()
            ruling = ruling if checked.verdict is Verdict.AC and checked.score is None else checked
        return dialogue.solution, ruling

    @property
    def protocol(self) -> Protocol:
        return PROTOCOLS[self.problem.protocol or ""]

    def referee_job(self, role: str, program: Program, swaps: Mapping[str, str]) -> Job:
        problem, folder, answer = self.problem, self.folder / role, self.folder / "answer"
        folder.mkdir(parents=True, exist_ok=True)
        answer.touch()  # both protocols expect the file, even if it is empty
        answer = cleaned(self.answer, answer) if self.answer else answer
        files = {"input": self.input, "output": self.output, "answer": answer, "feedback": folder}
        files |= {name: files.get(other, folder / other) for name, other in swaps.items()}
        if program is self.interactor:
            words = [*self.protocol.interactor_arguments, *problem.flags]
            streams, seconds = (self.input, self.output), self.limits.wall_cap
        else:
            flags = [*([] if self.interactor else problem.flags), *problem.checker_flags]
            words = [*self.protocol.checker_arguments, *flags]
            streams, seconds = (self.output, folder.with_suffix(".stdout")), 0
        command, stderr = [*program.command, *fill(words, files)], folder.with_suffix(".stderr")
        limits = Limits(problem.checker_time_limit + seconds)
        environment = {**program.environment, "ANNEALKIT_KEEP": "1" * bool(self.run.keep)}
        return Job(command, folder, *streams, stderr, limits, environment)

    def reply(self, job: Job, usage: Usage) -> Reply:
        stdout = excerpt(job.stdout) if job.stdout != self.output else ""
        return Reply(self.problem, job.folder, usage, stdout, excerpt(job.stderr))
