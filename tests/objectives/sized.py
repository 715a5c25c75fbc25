"""One objective at four sizes, for what it costs to copy and recount a large state."""

from math import floor
from operator import mul
from random import random as uniform


def lattice(rng, n):
    """Spins on an n by n torus, as a list of rows, with a random bond to each neighbour."""
    north, west = ([rng.choices((-3, -2, -1, 1, 2, 3), k=n) for _ in range(n)] for _ in range(2))

    def energy(rows):
        total = 0
        for i, row in enumerate(rows):
            total += sum(map(mul, north[i], map(mul, row, rows[i - 1])))
            total += sum(map(mul, west[i], map(mul, row, row[-1:] + row)))
        return total

    def move(rows, threshold):
        i, j = floor(uniform() * n), floor(uniform() * n)
        row, below, right = rows[i], (i + 1) % n, (j + 1) % n
        field = north[i][j] * rows[i - 1][j] + north[below][j] * rows[below][j]
        change = -2 * row[j] * (field + west[i][j] * row[j - 1] + west[i][right] * row[right])
        if change < threshold:
            row[j] = -row[j]
            return change

    return [[1] * n for _ in range(n)], energy, move


def thousand_cells(rng):
    return lattice(rng, 32)


def ten_thousand_cells(rng):
    return lattice(rng, 100)


def hundred_thousand_cells(rng):
    return lattice(rng, 316)


def million_cells(rng):
    return lattice(rng, 1000)


SIZED = {
    thousand_cells: 500_000,
    ten_thousand_cells: 1_000_000,
    hundred_thousand_cells: 2_000_000,
    million_cells: 3_000_000,
}
