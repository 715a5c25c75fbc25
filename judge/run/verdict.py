"""The rules that turn what happened into a verdict. Nothing here touches a file or a process."""

import math
import re
from dataclasses import replace

from ..problem.settings import Problem
from ..results import MB, Dialogue, Limits, Ruling, Score, Usage, Verdict

EXCEPTION = re.compile(r"^(Traceback \(most recent call last\)|Exception in thread )", re.M)
_NOISE = 1e-9  # how far two sums of the same reals may differ


def with_log(summary: str, log: str) -> str:
    """A message that ends with the last lines of what a program wrote."""
    lines = [line[:300] for line in log.strip("\n").split("\n")[-20:] if line]
    return "\n".join([summary, *lines] if summary else lines)


def breach(
    usage: Usage, limits: Limits, printed: int, logged: int, plausible: float
) -> Ruling | None:
    """The limit that a run broke, if any, given the bytes on its stdout and stderr.

    `plausible` is the most that a right output could take: a slow printer in an endless loop
    meets the clock before the output limit.
    """
    for stream, size in ("stdout", printed), ("stderr", logged):
        if size > limits.output_mb * MB:
            return Ruling(Verdict.OLE, f"{stream} passed the limit of {limits.output_mb:g} MB")
    if usage.memory_mb > limits.memory_mb:
        return Ruling(Verdict.MLE, f"used more than the limit of {limits.memory_mb:g} MB")
    if usage.seconds <= limits.seconds:
        return None
    if usage.stopped and printed > plausible:
        return Ruling(Verdict.OLE, f"stopped after {printed / MB:.1f} MB, far more than the answer")
    message = f"{'stopped' if usage.stopped else 'ended'} past the limit of {limits.seconds:g} s"
    if usage.cpu < usage.wall / 2:
        message += f", having used only {usage.cpu:.2f} s of CPU"
    return Ruling(Verdict.TLE, message)


def crash(usage: Usage, log: str) -> Ruling:
    """Java's heap is bounded just below the memory limit, so to fill it is to pass the limit."""
    full = "java.lang.OutOfMemoryError: Java heap space" in log
    return Ruling(Verdict.MLE if full else Verdict.RE, with_log(usage.ending, log))


def after_dialogue(dialogue: Dialogue, ruling: Ruling, fault: Ruling | None) -> Ruling:
    """Choose between the interactor's ruling and the solution's fault, as Kattis does."""
    solution, solution_first = dialogue.solution, dialogue.solution_ended_first
    if fault is None or (ruling.verdict in (Verdict.WA, Verdict.JE) and not solution_first):
        return ruling
    # An interactor need not survive a solution that the judge itself has killed.
    if ruling.verdict is Verdict.JE and (dialogue.interactor.stopped or not solution.stopped):
        before = f"before that, the solution had {fault.verdict}: {fault.message}"
        return replace(ruling, message=f"{ruling.message}\n{before}")
    if fault.verdict is Verdict.TLE and solution_first and solution.cpu < solution.wall / 2:
        return replace(fault, message=fault.message + ": does it flush after each line?")
    return fault


def against_reference(
    ruling: Ruling, problem: Problem, reference: Score | None, answered: bool = True
) -> Ruling:
    """Add the gap to an accepted score, and reject the score if the gap is too large."""
    score, max_gap = ruling.score, 0 if problem.optimal else problem.max_gap
    if score is None:
        return Ruling(Verdict.JE, with_log("the problem is scored, but no score", ruling.message))
    if reference is None:
        if max_gap is None:
            return ruling
        if answered:
            return Ruling(Verdict.JE, "the answer must be one number, to measure a gap from", score)
        message = "valid, but there is no answer file to hold it to max_gap"
        return Ruling(Verdict.UNCHECKED, message, score)
    loss = score - reference if problem.objective == "min" else reference - score
    if isinstance(loss, float) and math.isclose(score, reference, rel_tol=_NOISE, abs_tol=_NOISE):
        loss = 0
    gap = loss / abs(reference) * 100 if reference else math.inf * loss if loss else 0.0
    ruling = replace(ruling, gap=gap if math.isfinite(gap) else None)
    if problem.optimal and loss < 0:
        message = f"{score} beats the optimum of {reference}: that, or the checker, is wrong"
        return replace(ruling, verdict=Verdict.JE, message=message)
    if max_gap is not None and gap > max_gap * (1 + _NOISE):
        message = f"{score} is more than {max_gap:g}% worse than the reference, {reference}"
        return replace(ruling, verdict=Verdict.WA, message=message)
    return ruling
