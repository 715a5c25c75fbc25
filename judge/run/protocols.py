"""How checkers and interactors are called, and what their replies mean."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from ..problem.files import excerpt, parse_score
from ..results import Dialogue, Ruling, Score, Usage, Verdict
from .verdict import after_dialogue, with_log

# Python and Java exit with 1 after an exception, which is also testlib's "wrong answer".
_EXCEPTION = re.compile(r"^(Traceback \(most recent call last\)|Exception in thread )", re.M)


@dataclass(frozen=True)
class Reply:
    folder: Path  # where it ran, named "checker" or "interactor"
    usage: Usage
    stdout: str  # of a checker only
    stderr: str
    allow_zero: bool

    def file(self, name: str) -> str | None:
        return excerpt(self.folder / name) if (self.folder / name).is_file() else None

    def error(self, cause: str = "") -> Ruling:
        said = "\n".join([self.stdout, self.file("judgemessage.txt") or "", self.stderr])
        cause = cause or f"failed ({self.usage.ending})"
        return Ruling(Verdict.JE, with_log(f"the {self.folder.name} {cause}", said))

    def points(self, score: Score | None, message: str) -> Ruling:
        """The ruling in a protocol where a score of 0 is the way to reject an output."""
        if score is None:
            return self.error("gave no readable score")
        if score == 0 and (message or not self.allow_zero):
            return Ruling(Verdict.WA, message or "scored 0 (if that is valid, set allow_zero)")
        return Ruling(Verdict.AC, message, score)


class Protocol(ABC):
    checker_arguments: tuple[str, ...]  # a checker also gets the output on stdin
    interactor_arguments: tuple[str, ...] = ()
    accepting: tuple[int, ...] = (0,)  # the exit statuses that may mean success
    hosted = False  # the interactor reads the input on stdin and starts the solution

    @abstractmethod
    def interpret(self, reply: Reply) -> Ruling: ...

    def read(self, reply: Reply) -> Ruling:
        if reply.usage.stopped:
            return reply.error(f"was stopped after {reply.usage.wall:.1f} s")
        if reply.usage.status < 0 or (reply.usage.status == 1 and _EXCEPTION.search(reply.stderr)):
            return reply.error()
        return self.interpret(reply)

    def settle(self, dialogue: Dialogue, reply: Reply, fault: Ruling | None) -> Ruling:
        """The ruling on a dialogue, given what the solution did wrong, if anything."""
        return after_dialogue(dialogue, self.read(reply), fault)


class Testlib(Protocol):
    checker_arguments = interactor_arguments = ("{input}", "{output}", "{answer}")
    accepting = (0, 7)

    def interpret(self, reply: Reply) -> Ruling:
        status, message = reply.usage.status, with_log("", reply.stderr or reply.stdout)
        # Partial credit exits with any status, so its message goes first.
        if status in (1, 2, 4, 8) or re.search(r"^partially correct", reply.stderr, re.M):
            return Ruling(Verdict.WA, message or f"rejected ({reply.usage.ending})")
        if status == 7:
            points = re.search(r"^points (\S+) ?(.*)", reply.stderr, re.M)
            score = parse_score(re.sub(r"\.0+$", "", points[1])) if points else None
            return reply.points(score, points[2] if points and not reply.allow_zero else "")
        return Ruling(Verdict.AC, message) if status == 0 else reply.error()


class Kattis(Protocol):
    checker_arguments = interactor_arguments = ("{input}", "{answer}", "{feedback}/")
    accepting = (42,)

    def interpret(self, reply: Reply) -> Ruling:
        status, message = reply.usage.status, with_log("", reply.file("judgemessage.txt") or "")
        points, share = reply.file("score.txt"), reply.file("score_multiplier.txt")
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
        return Ruling(Verdict.AC, message, score)


class Ahc(Protocol):
    checker_arguments = ("{input}", "{output}")
    hosted = True
    score_line = re.compile(r"^Score *= *(\S*) *$", re.M)

    def interpret(self, reply: Reply) -> Ruling:
        said = f"{reply.stdout}\n{reply.stderr}"
        if reply.usage.status:
            return reply.error()
        if texts := self.score_line.findall(said):
            reason = self.score_line.sub("", said)
        else:  # the oldest kits print a bare number
            before, _, last = reply.stdout.rpartition("\n")
            texts, reason = [last], f"{before}\n{reply.stderr}"
        scores = [parse_score(text) for text in texts]
        # Some testers go on to print a partial score after the 0 that rejects.
        return reply.points(0 if 0 in scores else scores[-1], with_log("", reason))

    def settle(self, dialogue: Dialogue, reply: Reply, fault: Ruling | None) -> Ruling:
        if not dialogue.solution.wall:
            return reply.error("did not start the solution")
        # A tester exits with 1 and no score when it finds the solution dead.
        if fault and dialogue.solution_ended_first and reply.usage.status == 1:
            return after_dialogue(dialogue, Ruling(Verdict.WA), fault)
        return super().settle(dialogue, reply, fault)


PROTOCOLS = {"testlib": Testlib(), "kattis": Kattis(), "ahc": Ahc()}
