"""A Kattis validator that scores an assignment by its cost."""

from validator import validate


def score(case: list[str], output: list[str]) -> int:
    n, *numbers = map(int, case)
    if len(output) != n:
        raise ValueError(f"expected {n} places, found {len(output)}")
    if missing := {str(place) for place in range(n)}.difference(output):
        raise ValueError(f"place {min(missing, key=int)} is never used")
    rows, p = [numbers[i * n : i * n + n] for i in range(2 * n)], list(map(int, output))
    return sum(rows[i][j] * rows[n + p[i]][p[j]] for i in range(n) for j in range(n))


if __name__ == "__main__":
    validate(score)
