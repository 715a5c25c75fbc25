"""The loop that a contestant would write, made to be edited. It has no engine, and checks nothing.

>>> from random import choice
>>> def nudge(x, threshold):  # makes a move and returns its change, if that is below the threshold
...     step = choice((-1, 1))
...     if (change := abs(x[0] + step) - abs(x[0])) < threshold:
...         x[0] += step
...         return change
>>> anneal_by_hand([9], lambda x: abs(x[0]), nudge, hot=1, cold=0.1, seconds=0.1)
([0], 0)
"""

import copy as _copy
import math as _math
import random as _random
import time as _time
import typing as _typing


def _trace(*facts: object) -> None:
    """`annealkit trace` replaces this."""


def anneal_by_hand(start: _typing.Any, energy: _typing.Any, move: _typing.Any, *, hot: float,
                   cold: float, seconds: float, restarts: int = 0) -> _typing.Any:  # fmt: skip
    deadline = _time.perf_counter() + 0.97 * seconds  # the rest is for the last batch and count
    best_state, best, steps, runs_left = start, energy(start), 0, restarts + 1
    while runs_left > 0 and (began := _time.perf_counter()) < deadline:
        state, current = _copy.deepcopy(start), energy(start)  # EDIT: or go on from best_state
        while (progress := (_time.perf_counter() - began) / (deadline - began) * runs_left) < 1:
            T = hot * (cold / hot) ** progress if progress < 0.97 else 0  # it ends by descending
            batch = 1 + min(steps // 200, 99)  # steps to a reading of the clock: few if slow
            for _ in range(batch):  # EDIT: for speed, write the move out here
                current += move(state, -T * _math.log(1 - _random.random())) or 0
            _trace(steps := steps + batch, T, current, best)
        if (value := energy(state)) < best:  # only a run's end is kept, which needs no copy
            best_state, best = state, value
        runs_left -= 1
    return best_state, best
