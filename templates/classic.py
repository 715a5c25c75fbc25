"""Simulated annealing as the textbooks give it. Read this one first.

>>> from random import randint
>>> SA(50, lambda x: (x - 2) ** 2, lambda x: x + randint(-3, 3), T0=30, u=0.99, Tk=1e-3).run()
(2, 0)

Take a random neighbour. Keep it if its energy is no higher, or else with probability
exp(-change / T). The temperature T starts at T0 and is multiplied by u after each step, until it
falls to Tk: that is ln(Tk / T0) / ln(u) steps. Set T0 near a typical change in energy, and Tk
below the smallest that matters. `anneal.py` chooses both for you.
"""

import math as _math
import random as _random
import time as _time
import typing as _typing

_State = _typing.TypeVar("_State")


def _trace(*facts: object) -> None:
    """`annealkit trace` replaces this."""


class SA(_typing.Generic[_State]):
    """Minimises `energy`. `neighbor(state)` returns a new state, and leaves its argument alone."""

    def __init__(
        self,
        initial_state: _State,
        energy: _typing.Callable[[_State], float],
        neighbor: _typing.Callable[[_State], _State],
        T0: float = 1000.0,
        u: float = 0.999,
        Tk: float = 1e-6,
    ) -> None:
        if not (0 < Tk < T0 < _math.inf and 0 < u < 1):
            raise ValueError("cooling needs 0 < Tk < T0 and 0 < u < 1")
        self.initial_state, self.energy, self.neighbor = initial_state, energy, neighbor
        self.T0, self.u, self.Tk = T0, u, Tk

    def run(
        self, state: "_State | None" = None, *, seconds: "float | None" = None
    ) -> "tuple[_State, float]":
        """The best state seen, and its energy: of one run, or of all that `seconds` allows."""
        # Stop a little early, as the interpreter may pause in the last step.
        budget = _math.inf if seconds is None else max(0.8 * seconds, 0.99 * seconds - 0.01)
        deadline = _time.perf_counter() + budget
        best_state = current = start = self.initial_state if state is None else state
        best = energy = start_energy = self._energy_of(start)
        T, steps = self.T0, 0
        while self.Tk < T and _time.perf_counter() < deadline:
            candidate = self.neighbor(current)
            value = self._energy_of(candidate)
            if candidate is current and value != energy:
                raise ValueError("neighbor changed its argument: it must change a copy")
            # Only an uphill change reaches exp, and only one small enough to stand a chance.
            change = 0 if value <= energy else value if value == _math.inf else value - energy
            keep = change == 0 or (change < 50 * T and _random.random() < _math.exp(-change / T))
            if keep:
                current, energy = candidate, value
                if energy < best:
                    best_state, best = current, energy
            _trace(steps := steps + 1, T, energy, best, keep)
            T *= self.u
            if self.Tk >= T and seconds is not None:  # frozen, with time to spare: restart
                current, energy, T = start, start_energy, self.T0
        if self._energy_of(best_state) != best:
            raise ValueError("neighbor changed its argument, or a part that its copy shares")
        return best_state, best

    def _energy_of(self, state: _State) -> _typing.Any:
        if state is None:
            raise ValueError("neighbor returned None: it must return the new state")
        value: _typing.Any = self.energy(state)
        if value != value:
            raise ValueError("energy returned nan: return inf to forbid a state")
        return value.tolist() if hasattr(value, "tolist") else value  # NumPy's integers wrap round
