"""The kit's interactive problem: its interactor and its solution."""

import pytest


@pytest.mark.parametrize(
    ("dialogue", "verdict", "score", "said"),
    [
        ("echo '? 111'; read mark; [ $mark = 2 ] && echo '! 101'", "AC", 3, ""),
        ("echo '! 111'", "WA", 2, "worse than the reference"),
        ("yes '? 111' | head -4", "WA", None, "more than 3 practice sheets"),
        ("echo '! 10'", "WA", None, "expected 3 digits"),
        ("echo '! 121'", "WA", None, "expected 3 digits"),
        ("echo 101", "WA", None, "starts with ? or !"),
        ("exit", "WA", None, "starts with ? or !"),
    ],
)
def test_dialogues(empty, dialogue, verdict, score, said):
    empty.write({"1.in": "3 3\n101\n", "1.ans": "3\n"})
    options = "--problem", "true-or-false", "--cases", "."
    result = empty.judge(f"#!/bin/sh\nread n q; {dialogue}", *options, name="solve")
    assert (result["verdict"], result["score"]) == (verdict, score)
    assert said in result["message"]


def test_the_solution_finds_the_key_within_the_real_time_limit(empty):
    """A wrong budget overruns every time, and a busy machine only now and then."""
    tries = (empty.json("test", "true-or-false", "--only", "balanced-5") for _ in range(5))
    assert any((run["verdict"], run["gap"]) == ("AC", 0) for t in tries for run in t["results"])
