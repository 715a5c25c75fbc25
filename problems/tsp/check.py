"""A Kattis validator that scores a tour by its length."""

import math

from validator import validate


def score(case: list[str], output: list[str]) -> int:
    n, numbers = int(case[0]), list(map(float, case[1:]))
    if len(output) != n:
        raise ValueError(f"expected {n} cities, found {len(output)}")
    if missing := {str(city) for city in range(n)}.difference(output):
        raise ValueError(f"city {min(missing, key=int)} is never visited")
    stops = [numbers[2 * city : 2 * city + 2] for city in map(int, output)]
    return sum(int(math.dist(stops[i - 1], stops[i]) + 0.5) for i in range(n))


if __name__ == "__main__":
    validate(score)
