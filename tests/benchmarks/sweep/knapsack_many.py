"""A knapsack with thirty capacities. The size counts weights."""

from . import knapsack
from .knapsack import cost, greedy, kit

__all__ = ["TINY", "USUAL", "cost", "greedy", "kit", "make"]
USUAL, TINY = 15_000, 300


def make(size, rng):
    return knapsack.make(size // 30, rng, 30)
