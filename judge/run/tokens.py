"""Comparing an output with an answer, token by token and in bounded memory."""

import math
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import ne, sub, truediv
from typing import BinaryIO

from ..problem.files import CHUNK, skip_bom
from ..problem.settings import Problem

# With only these bytes, `float` accepts just the decimal forms: no `nan`, `inf` or `1_0`.
_NUMERIC = b"0123456789+-.eE"
_SLACK = 1e-15  # testlib's, so that an error of exactly the tolerance passes in binary too
_SHOWN = 40


def _batches(file: BinaryIO, lower: bool = False) -> Iterator[tuple[bytes, list[bytes]]]:
    """Pieces of the file, each with its tokens. A token longer than a chunk comes in parts."""
    skip_bom(file)
    rest = b""
    while chunk := file.read(CHUNK):
        text = rest + (chunk.lower() if lower else chunk)
        tokens = text.split()
        if tokens and len(tokens[0]) > CHUNK:
            yield b"", [text[:CHUNK] + b" "]  # the blank marks it as unfinished
            text, tokens[0] = text[CHUNK:], tokens[0][CHUNK:]
        rest = b"" if text[-1:].isspace() else tokens.pop()
        yield text, tokens
    yield rest, rest.split()


def _line_of(file: BinaryIO, index: int) -> int:
    """The line of the token with this index."""
    line = 1
    for text, tokens in _batches(file):
        if index < len(tokens):
            after = text.split(None, index)[-1] if text else b""
            return line + text.count(b"\n") - after.count(b"\n")
        index -= len(tokens)
        line += text.count(b"\n")
    return line


def _all_close(found: list[bytes], expected: list[bytes], absolute: float, relative: float) -> bool:
    """Whether all are finite numbers, each within the absolute or the relative tolerance."""
    if any(b"".join(tokens).translate(None, _NUMERIC) for tokens in (found, expected)):
        return False
    try:
        given, wanted = list(map(float, found)), list(map(float, expected))
    except ValueError:
        return False
    absolute, relative = absolute + _SLACK, relative and relative + _SLACK
    # Two quick proofs that all are near and finite. Errors add up in a distance, so it spans few.
    spans = (slice(start, start + 100) for start in range(0, len(given), 100))
    if all(math.dist(given[span], wanted[span]) <= absolute for span in spans):
        return True
    if all(wanted) and math.dist([*map(truediv, given, wanted)], [1.0] * len(given)) < relative:
        return True
    errors = map(abs, map(sub, given, wanted))
    return all(
        error <= absolute or error <= relative * abs(value) < math.inf
        for error, value in zip(errors, wanted, strict=True)
    )


def _first_mismatch(found: list[bytes], expected: list[bytes], tolerances: Sequence[float]) -> int:
    """The index of the first pair that differs, or -1."""
    if found == expected:
        return -1
    # Where even the first tokens differ, sifting out the equal ones would hardly pay.
    if tolerances and found[0] != expected[0] and _all_close(found, expected, *tolerances):
        return -1
    unequal = list(map(ne, found, expected))
    if not tolerances:
        return unequal.index(True)
    if _all_close(list(compress(found, unequal)), list(compress(expected, unequal)), *tolerances):
        return -1
    suspects = compress(range(len(found)), unequal)
    return next(i for i in suspects if not _all_close([found[i]], [expected[i]], *tolerances))


def _quote(token: bytes, start: int = 0) -> str:
    shown = repr(token[start : start + _SHOWN].decode("utf-8", "backslashreplace"))
    before, after = "..." * (start > 0), "..." * (start + _SHOWN < len(token))
    return before + shown.replace("\\\\x", "\\x") + after


def _describe(found: bytes, expected: bytes, as_text: bool) -> str:
    common = next(compress(range(len(found)), map(ne, found + b" ", expected + b" ")), len(found))
    start = common - _SHOWN // 2 if common >= _SHOWN else 0
    text = f"expected {_quote(expected, start)}, found {_quote(found, start)}"
    if found.lower() == expected.lower():
        return text + " (only the letter case differs: see --ignore-case)"
    real = (found + expected).translate(None, b"+-0123456789")
    if as_text and real and _all_close([found], [expected], 1e-4, 1e-4):
        return text + " (compared as text: --tolerance compares numbers)"
    return text


def _identical(output: BinaryIO, answer: BinaryIO) -> bool:
    while (chunk := output.read(CHUNK)) == answer.read(CHUNK):
        if not chunk:
            return True
    return False


def first_difference(output: BinaryIO, answer: BinaryIO, problem: Problem) -> str | None:
    """Where and how the output first differs from the answer; None if it does not."""
    if _identical(output, answer):
        return None
    given = [e for e in (problem.tolerance, problem.absolute_tolerance) if e is not None]
    tolerances = (max(given), problem.tolerance or 0) if given else ()
    batches = (_batches(file, problem.ignore_case) for file in (output, answer))
    outputs, answers = ((tokens for _, tokens in pieces if tokens) for pieces in batches)
    found: list[bytes] = []
    expected: list[bytes] = []
    done = 0
    while True:
        found, expected = found or next(outputs, []), expected or next(answers, [])
        size = min(len(found), len(expected))
        if not size:
            break
        index = _first_mismatch(found[:size], expected[:size], tolerances)
        if index >= 0:
            difference = _describe(found[index], expected[index], not tolerances)
            return f"line {_line_of(output, done + index)}: {difference}"
        found, expected, done = found[size:], expected[size:], done + size
    if found:
        extra = f"line {_line_of(output, done)}: extra output {_quote(found[0])}"
        return extra if done else f"{extra}, where the answer is empty"
    if expected:
        lack = "the output ends early" if done else "no output"
        return f"{lack}: line {_line_of(answer, done)} of the answer has {_quote(expected[0])}"
    return None
