"""One run of a solution on a case, from its temporary files to its result."""

import math
import os
import shutil
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..problem.cases import Case
from ..problem.files import cleaned, excerpt, oddity, parse_score
from ..problem.languages import fill
from ..results import MB, Limits, Result, Ruling, Usage, Verdict
from .build import Builder, Program
from .process import NOTHING, Job
from .protocols import PROTOCOLS, Protocol, Reply
from .tokens import first_difference
from .verdict import against_reference, breach, with_log


@dataclass(frozen=True)
class Run:
    solution: Program
    case: Case
    seed: int
    environment: Mapping[str, str] = field(default_factory=dict)
    outputs: Path | None = None  # a folder in which to keep the output
    show: bool = False  # whether the result is to hold the output and stderr


class Trial:
    def __init__(
        self, builder: Builder, run: Run, checker: Program | None, interactor: Program | None
    ) -> None:
        self.problem, self.supervisors = builder.problem, builder.supervisors
        self.run, self.checker, self.interactor = run, checker, interactor
        # A thread's runs share one folder, as making and removing it takes a fifth of a quick run.
        self.folder = builder.scratch / str(threading.get_ident())
        (self.folder / "work").mkdir(parents=True, exist_ok=True)
        self.input, self.answer = cleaned(run.case.input, self.folder / "input"), run.case.answer
        self.output, self.stderr = self.folder / "output", self.folder / "stderr"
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
        if ruling.verdict is Verdict.AC and problem.objective:
            reference = parse_score(excerpt(self.answer)) if self.answer else None
            objective, max_gap = problem.objective, problem.max_gap
            ruling = against_reference(ruling, reference, objective, max_gap, bool(self.answer))
        if ruling.verdict in (Verdict.WA, Verdict.RE) and (odd := oddity(run.case.input)):
            ruling = replace(ruling, message=f"{ruling.message}\n({odd})")
        if run.outputs:
            kept = run.outputs / f"{run.case.name}.{run.seed}.txt"
            kept.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.output, kept)
        result = Result(
            **vars(ruling),
            case=run.case.name,
            seed=run.seed,
            seconds=round(usage.seconds, 4),
            memory_mb=round(usage.memory_mb, 1),
            streams={"output": excerpt(self.output), "stderr": self.log()} if run.show else {},
        )
        for entry in list(os.scandir(self.folder)):
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry)
            elif os.listdir(entry):
                shutil.rmtree(entry)
        return result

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
        return Ruling(Verdict.RE, with_log(usage.ending, self.log())) if usage.status else None

    def check(self) -> Ruling:
        if self.checker:
            job = self.referee_job("checker", self.checker)
            return self.protocol.read(self.reply(job, self.supervisors.run(job)))
        if self.answer is None:
            return Ruling(Verdict.UNCHECKED, "no answer file and no checker")
        with open(self.output, "rb") as output, open(self.answer, "rb") as answer:
            difference = first_difference(output, answer, self.problem.tolerance)
        return Ruling(Verdict.WA, difference) if difference else Ruling(Verdict.AC)

    def converse(self, interactor: Program, solution: Job) -> tuple[Usage, Ruling]:
        self.output.touch()
        self.stderr.touch()
        job, protocol = self.referee_job("interactor", interactor), self.protocol
        dialogue = self.supervisors.converse((job, solution), protocol.accepting, protocol.hosted)
        reply = self.reply(job, dialogue.interactor)
        ruling = protocol.settle(dialogue, reply, self.fault(dialogue.solution))
        if ruling.verdict is Verdict.AC and self.checker:
            checked = self.check()
            unscored = checked.verdict is Verdict.AC and checked.score is None
            ruling = replace(checked, score=ruling.score) if unscored else checked
        return dialogue.solution, ruling

    @property
    def protocol(self) -> Protocol:
        return PROTOCOLS[self.problem.protocol or ""]

    def referee_job(self, role: str, program: Program) -> Job:
        problem, folder, answer = self.problem, self.folder / role, self.folder / "answer"
        folder.mkdir(exist_ok=True)
        answer.touch()  # both protocols expect the file, even if it is empty
        if self.answer:
            answer = cleaned(self.answer, answer)
        if role == "checker":
            arguments, seconds = self.protocol.checker_arguments, problem.checker_time_limit
            stdin = output = cleaned(self.output, self.folder / "clean-output")
            stdout = self.folder / "checker-stdout"
        else:
            arguments = self.protocol.interactor_arguments
            seconds = problem.checker_time_limit + self.limits.wall_cap
            stdin, output, stdout = self.input, self.output, self.output
        files = {"input": self.input, "output": output, "answer": answer, "feedback": folder}
        command = [*program.command, *fill([*arguments, *problem.flags], files)]
        streams = stdin, stdout, self.folder / f"{role}-stderr"
        return Job(command, folder, *streams, Limits(seconds), program.environment)

    def reply(self, job: Job, usage: Usage) -> Reply:
        stdout = excerpt(job.stdout) if job.stdout != self.output else ""
        return Reply(job.folder, usage, stdout, excerpt(job.stderr), self.problem.allow_zero)
