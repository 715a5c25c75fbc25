"""How checkers and interactors are called, and what their replies mean."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from ..kit import SetupError
from ..problem.files import excerpt, parse_score
from ..problem.settings import Problem
from ..results import Dialogue, Ruling, Score, Usage, Verdict
from .verdict import EXCEPTION, after_dialogue, with_log

_PANIC = 101  # the exit status of a Rust program


@dataclass(frozen=True)
class Reply:
    problem: Problem
    folder: Path  # where it ran, named "checker" or "interactor"
    usage: Usage
    stdout: str  # of a checker only
    stderr: str

    def file(self, name: str) -> str | None:
        return excerpt(self.folder / name) if (self.folder / name).is_file() else None

    def error(self, cause: str = "") -> Ruling:
        said = "\n".join([self.stdout, self.file("judgemessage.txt") or "", self.stderr])
        cause = cause or f"failed ({self.usage.ending})"
        return Ruling(Verdict.JE, with_log(f"the {self.folder.name} {cause}", said))

    def points(self, score: Score | None, reason: str, hint: bool = False) -> Ruling:
        """The ruling in a protocol where a score of 0 is the way to reject an output."""
        if score is None:
            return self.error("gave no readable score")
        if score or (self.problem.allow_zero and not reason):
            return Ruling(Verdict.AC, reason, score)
        advice = "scored 0, which counts only under allow_zero, and with no reason given"
        return Ruling(Verdict.WA, with_log(advice if hint or not reason else "", reason))

    def credit(self, ruling: Ruling) -> Ruling:
        """With no objective, a score is a share of the full credit, which is 1."""
        if self.problem.objective or ruling.score is None or ruling.score == 1:
            return ruling
        credit = f"credit of {ruling.score}, where 1 is full (if it is a score, give --objective)"
        verdict = Verdict.WA if ruling.score < 1 else Verdict.UNCHECKED
        return Ruling(verdict, with_log(credit, ruling.message), ruling.score)


class Protocol(ABC):
    checker_arguments: tuple[str, ...]  # a checker also gets the output on stdin
    interactor_arguments: tuple[str, ...] = ()
    accepting: tuple[int, ...] = (0,)  # the exit statuses that may mean success
    hosted = False  # the interactor reads the input on stdin and starts the solution
    defers = False  # an interactor that wrote an output has left the ruling on it to another

    @abstractmethod
    def interpret(self, reply: Reply) -> Ruling: ...

    def read(self, reply: Reply) -> Ruling:
        if reply.usage.stopped:
            return reply.error(f"was stopped after {reply.usage.wall:.1f} s")
        if reply.usage.status < 0 or (reply.usage.status == 1 and EXCEPTION.search(reply.stderr)):
            return reply.error()  # though 1 is also testlib's "wrong answer"
        return self.interpret(reply)

    def check(self, ask: Callable[..., Reply], output: Path, answered: bool) -> Ruling:
        """The checker's ruling. `ask(answer="input")` runs it with one file for another.

        An empty file stands in for a missing answer. So a rejection must hold with the output
        as its own answer too, and the acceptance of a blank output with an answer of some text.
        """
        ruling = self.read(ask())
        if answered or (excerpt(output) and not ruling.failed):
            return ruling
        control = self.read(ask(answer="output" if excerpt(output) else "input"))
        if control.failed != ruling.failed:
            return Ruling(Verdict.UNCHECKED, "the checker needs an answer file, and there is none")
        sure = control == ruling and ruling.verdict is not Verdict.JE
        return ruling if sure else replace(ruling, message=f"{ruling.message}\n(no answer file)")

    def settle(self, dialogue: Dialogue, reply: Reply, fault: Ruling | None) -> Ruling:
        """The ruling on a dialogue, given what the solution did wrong, if anything."""
        return after_dialogue(dialogue, self.read(reply), fault)


class Testlib(Protocol):
    checker_arguments = interactor_arguments = ("{input}", "{output}", "{answer}")
    accepting, defers = (0, 7), True

    def interpret(self, reply: Reply) -> Ruling:
        status, message = reply.usage.status, with_log("", reply.stderr or reply.stdout)
        # Partial credit exits with any status, so its message goes first.
        if status in (1, 2, 4, 8) or re.search(r"^partially correct", reply.stderr, re.M):
            return Ruling(Verdict.WA, message or f"rejected ({reply.usage.ending})")
        if status == 7:
            points = re.search(r"^points (\S+) ?(.*)", reply.stderr, re.M)
            score = parse_score(re.sub(r"\.0+$", "", points[1])) if points else None
            return reply.credit(reply.points(score, points[2].strip() if points else "", hint=True))
        return Ruling(Verdict.AC, message) if status == 0 else reply.error()


class Kattis(Protocol):
    checker_arguments = interactor_arguments = ("{input}", "{answer}", "{feedback}/")
    accepting = (42,)

    def interpret(self, reply: Reply) -> Ruling:
        status, message = reply.usage.status, with_log("", reply.file("judgemessage.txt") or "")
        points, share = reply.file("score.txt"), reply.file("score_multiplier.txt")
        if reply.file("nextpass.in") is not None:
            raise SetupError("the validator wrote nextpass.in: multi-pass problems are unsupported")
        if status not in (42, 43):
            return reply.error(f"must exit with 42 or 43 ({reply.usage.ending})")
        if points is None and share is None:
            reason = message or with_log("rejected", reply.stderr)
            return Ruling(Verdict.AC, message) if status == 42 else Ruling(Verdict.WA, reason)
        if status == 43:
            return reply.error("both rejected the output and scored it")
        if points is not None and share is not None:
            return reply.error("wrote both score.txt and score_multiplier.txt")
        score = parse_score(text := points or share or "")
        if score is None or (share and not 0 <= score <= 1):
            return reply.error(f"wrote an invalid score: {text[:40]!r}")
        ruling = Ruling(Verdict.AC, message, score)
        return reply.credit(ruling) if share else ruling


class Ahc(Protocol):
    checker_arguments = ("{input}", "{output}")
    hosted = True
    score_line = re.compile(r"^Score *= *(\S*) *$", re.M)

    def interpret(self, reply: Reply) -> Ruling:
        said = f"{reply.stdout}\n{reply.stderr}"
        texts, reason = self.score_line.findall(said), self.score_line.sub("", said)
        if not texts and "[WA]" in said:
            texts = ["0"]
        elif not texts:  # the oldest kits print a bare number
            before, _, last = reply.stdout.rpartition("\n")
            texts, reason = [last], f"{before}\n{reply.stderr}"
        scores = [parse_score(text) for text in texts]
        if 0 in scores and reply.usage.status <= 1:  # some go on to print a partial score
            return reply.points(0, with_log("", reason) or reply.usage.failure)
        return (
            reply.error() if reply.usage.status else reply.points(scores[-1], with_log("", reason))
        )

    def check(self, ask: Callable[..., Reply], output: Path, answered: bool) -> Ruling:
        """A panic is the output's doing, unless it comes just the same with no output at all."""
        if (reply := ask()).usage.status == _PANIC:
            control = ask(output="missing")
            if control.stderr.partition("panicked")[2] != reply.stderr.partition("panicked")[2]:
                panic = reply.stderr.partition("stack backtrace:")[0]
                return Ruling(Verdict.WA, with_log("the scorer could not read it", panic))
        return self.read(reply)

    def settle(self, dialogue: Dialogue, reply: Reply, fault: Ruling | None) -> Ruling:
        if not dialogue.solution.wall:
            return reply.error("did not start the solution")
        ruling = self.read(reply)
        # A tester that finds the solution gone may exit with 1, or panic, and give no score.
        gave_up = dialogue.solution_ended_first and reply.usage.status in (1, _PANIC)
        if gave_up and (fault or not EXCEPTION.search(reply.stderr)):
            ruling = Ruling(Verdict.WA, with_log("", reply.stderr) or "the solution ended early")
        return after_dialogue(dialogue, ruling, fault)


PROTOCOLS = {"testlib": Testlib(), "kattis": Kattis(), "ahc": Ahc()}
