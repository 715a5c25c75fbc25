"""Comparing an output with an answer."""

import io
import random
import tracemalloc

import pytest

from judge.problem.settings import Problem
from judge.run import tokens


def difference(output, answer, tolerance=None, **rules):
    problem = Problem(None, tolerance=tolerance, **rules)
    return tokens.first_difference(io.BytesIO(output), io.BytesIO(answer), problem)


@pytest.mark.parametrize("other", [b"1 2\r\n3\r\n", b"1 2  \n3 \n\n", b"1 2\n3", b"\t1\n2 3\x0c"])
def test_spacing_on_either_side(other):
    assert difference(other, b"1 2\n3\n") is None
    assert difference(b"1 2\n3\n", other) is None


def test_more_fewer_or_no_tokens():
    assert difference(b"1\n2\n\n3", b"1\n2\n") == "line 4: extra output '3'"
    assert difference(b"1\n", b"1\n2\n") == "the output ends early: line 2 of the answer has '2'"
    assert difference(b" \n", b"1\n2\n") == "no output: line 1 of the answer has '1'"


def test_an_empty_answer(folder):
    folder.write({"1.out": ""})
    assert folder.judge("print()")["verdict"] == "AC"
    result = folder.judge("print(0)")
    assert result["verdict"] == "WA"
    assert "the answer is empty" in result["message"]


def test_hints():
    assert "letter case" in difference(b"yes", b"YES")
    assert "--tolerance" in difference(b"1.0", b"1")
    assert difference(b"100001", b"100000") == "line 1: expected '100000', found '100001'"


@pytest.mark.parametrize(
    ("found", "expected"),
    [(b"-0.0", b"0"), (b"1e-3", b"0.001"), (b"0.500001", b"0.5"), (b"+.5", b"5.e-1")],
)
def test_close_numbers(found, expected):
    assert difference(b"Case 1: " + found, b"Case 1: " + expected, 1e-6) is None


def test_the_tolerance_is_absolute_or_relative_to_the_answer():
    assert difference(b"1000000900", b"1000000000", 1e-6) is None
    assert difference(b"1000001100", b"1000000000", 1e-6)
    assert difference(b"0.5000011", b"0.5", 1e-6)
    assert difference(b"150", b"100", 0.4)
    assert difference(b"1e2", b"100", 0) is None


@pytest.mark.parametrize("odd", ["nan", "inf", "1e999", "1_0", "0xA", "\uff11\uff10", "1e", "."])
def test_not_numbers(odd):
    assert difference(odd.encode(), b"10", 1e-6)
    assert difference(b"10", odd.encode(), 1e-6)
    assert difference(b"2e999", odd.encode(), 1e-6)


@pytest.mark.parametrize("digits", [5000, 200_000])
def test_long_integers(digits):
    message = difference(b"1" * digits + b"7", b"1" * digits + b"8")
    assert "118'" in message
    assert "117'" in message
    assert len(message) < 200


def test_odd_bytes_are_shown_escaped(folder):
    folder.write(
        {"main.py": r"import os; os.write(1, b'\xff\0\x1b[31m3'); os.write(2, b'\x1b[2J')"}
    )
    shown = folder.run("test", "main.py", "--time-limit", 30, "--show")
    assert r"found '\xff\x00\x1b[31m3'" in shown
    assert r"\x1b[2J" in shown
    assert "\x1b" not in shown


def test_an_absolute_tolerance_does_not_grow_with_the_answer():
    assert difference(b"1000000900", b"1000000000", absolute_tolerance=1e-6)
    assert difference(b"0.500001", b"0.5", absolute_tolerance=1e-6) is None
    assert difference(b"0.6 1000000900", b"0.5 1e9", 1e-6, absolute_tolerance=0.1) is None


def test_letter_case_and_an_absolute_tolerance_are_options(folder):
    folder.write({"1.out": "YES 1000\n"})
    assert folder.judge("print('yes 1000.05')", "--absolute-tolerance", 0.1)["verdict"] == "WA"
    options = "--ignore-case", "--absolute-tolerance", 0.1
    assert folder.judge("print('yes 1000.05')", *options)["verdict"] == "AC"
    assert folder.follow(folder.judge("print('yes 1001')", *options)["rerun"])[0]["message"] == (
        "line 1: expected '1000', found '1001'"
    )


def test_only_ascii_blanks_separate_tokens():
    assert difference("1\u00a02".encode(), b"1 2")
    assert difference(b"1\x1c2", b"1 2")


def test_an_answer_with_a_bom():
    assert difference(b"3\n", b"\xef\xbb\xbf3\n") is None


def test_any_chunk_boundary_gives_the_verdict_and_line_of_a_plain_split(monkeypatch):
    monkeypatch.setattr(tokens, "CHUNK", 5)
    generator = random.Random(0)

    def spaced(words):
        return b"".join(generator.choice([b" ", b"\n", b"\r\n\n  "]) + word for word in words)

    for _ in range(2000):
        words = [b"a" * generator.randint(1, 13) for _ in range(6)]
        answer, index = spaced(words), generator.randrange(6)
        assert difference(spaced(words), answer) is None
        words[index] = generator.choice([b"X" + words[index], words[index] + b"X", b"aaaaaX a"])
        output = spaced(words)
        line = output[: output.index(b"X")].count(b"\n") + 1
        assert difference(output, answer).startswith(f"line {line}:")


@pytest.mark.parametrize("piece", [b"1234567890" * 9 + b" ", b"1234567890"])
def test_memory_stays_bounded(piece):
    text = piece * (20_000_000 // len(piece))
    output, answer = io.BytesIO(b" " + text + b"1"), io.BytesIO(text + b"2")
    tracemalloc.start()
    assert tokens.first_difference(output, answer, Problem(None))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3_000_000
