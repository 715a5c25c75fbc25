"""How checkers and interactors are called, and what their replies mean."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from .process import Usage
from .verdict import Ruling, Score, Verdict, parse_score, with_log

FEEDBACK_FILES = ("judgemessage.txt", "score.txt", "score_multiplier.txt")

# Python and Java exit with 1 after an exception, which is also testlib's "wrong answer".
_EXCEPTION = re.compile(r"^(Traceback \(most recent call last\)|Exception in thread )", re.M)
_SCORE_LINE = re.compile(r"^Score *= *(\S*) *$", re.M)


@dataclass(frozen=True)
class Reply:
    role: str  # "checker" or "interactor"
    usage: Usage
    stdout: str  # of a checker only
    stderr: str
    feedback: Mapping[str, str]
    allow_zero: bool

    def error(self, cause: str) -> Ruling:
        said = "\n".join([self.stdout, self.feedback.get("judgemessage.txt", ""), self.stderr])
        return Ruling(Verdict.JE, with_log(f"the {self.role} {cause}", said))

    def failure(self) -> Ruling:
        return self.error(f"failed ({self.usage.ending})")


def _points(reply: Reply, score: Score | None, message: str) -> Ruling:
    """The ruling in a protocol where a score of 0 is the way to reject an output."""
    if score is None:
        return reply.error("gave no readable score")
    if score == 0 and (message or not reply.allow_zero):
        return Ruling(Verdict.WA, message or "scored 0 (if that is valid, set allow_zero)")
    return Ruling(Verdict.AC, message, score)


def _read_testlib(reply: Reply) -> Ruling:
    status, message = reply.usage.status, with_log("", reply.stderr or reply.stdout)
    # Partial credit exits with any status, so its message goes first.
    if status in (1, 2, 4, 8) or re.search(r"^partially correct", reply.stderr, re.M):
        return Ruling(Verdict.WA, message or f"rejected ({reply.usage.ending})")
    if status == 7:
        points = re.search(r"^points (\S+) ?(.*)", reply.stderr, re.M)
        score = parse_score(re.sub(r"\.0+$", "", points[1])) if points else None
        return _points(reply, score, points[2] if points and not reply.allow_zero else "")
    return Ruling(Verdict.AC, message) if status == 0 else reply.failure()


def _read_kattis(reply: Reply) -> Ruling:
    status, message = reply.usage.status, with_log("", reply.feedback.get("judgemessage.txt", ""))
    scores = {name: text for name, text in reply.feedback.items() if name.startswith("score")}
    if status not in (42, 43):
        return reply.error(f"must exit with 42 or 43 ({reply.usage.ending})")
    if status == 43:
        if scores:
            return reply.error("both rejected the output and scored it")
        return Ruling(Verdict.WA, message or with_log("rejected", reply.stderr))
    if not scores:
        return Ruling(Verdict.AC, message)
    if len(scores) > 1:
        return reply.error("wrote both score.txt and score_multiplier.txt")
    [(name, text)] = scores.items()
    score = parse_score(text)
    if score is None or (name == "score_multiplier.txt" and not 0 <= score <= 1):
        return reply.error(f"wrote an invalid {name}: {text[:40]!r}")
    return Ruling(Verdict.AC, message, score)


def _read_ahc(reply: Reply) -> Ruling:
    said = f"{reply.stdout}\n{reply.stderr}"
    if reply.usage.status:
        return reply.failure()
    if texts := _SCORE_LINE.findall(said):
        reason = _SCORE_LINE.sub("", said)
    else:  # the oldest kits print a bare number
        before, _, last = reply.stdout.rpartition("\n")
        texts, reason = [last], f"{before}\n{reply.stderr}"
    scores = [parse_score(text) for text in texts]
    # Some testers go on to print a partial score after the 0 that rejects.
    return _points(reply, 0 if 0 in scores else scores[-1], with_log("", reason))


@dataclass(frozen=True)
class Protocol:
    checker_arguments: tuple[str, ...]  # a checker also gets the output on stdin
    interactor_arguments: tuple[str, ...]
    accepting: tuple[int, ...]  # the exit statuses that may mean success
    interpret: Callable[[Reply], Ruling]
    hosted: bool = False  # the interactor reads the input on stdin and starts the solution

    def read(self, reply: Reply) -> Ruling:
        if reply.usage.stopped:
            return reply.error(f"was stopped after {reply.usage.wall:.1f} s")
        if reply.usage.status < 0 or (reply.usage.status == 1 and _EXCEPTION.search(reply.stderr)):
            return reply.failure()
        return self.interpret(reply)


_TESTLIB_FILES = ("{input}", "{output}", "{answer}")
_KATTIS_FILES = ("{input}", "{answer}", "{feedback}/")
PROTOCOLS = {
    "testlib": Protocol(_TESTLIB_FILES, _TESTLIB_FILES, (0, 7), _read_testlib),
    "kattis": Protocol(_KATTIS_FILES, _KATTIS_FILES, (42,), _read_kattis),
    "ahc": Protocol(("{input}", "{output}"), (), (0,), _read_ahc, hosted=True),
}
