"""A Kattis validator that scores a cut by its weight."""

from validator import validate


def score(case: list[str], output: list[str]) -> int:
    n, _, *numbers = map(int, case)
    if len(output) != n:
        raise ValueError(f"expected {n} sides, found {len(output)}")
    for vertex, side in enumerate(output, 1):
        if side not in ("0", "1"):
            raise ValueError(f"vertex {vertex} is on side {side}, not 0 or 1")
    edges = zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True)
    return sum(w for u, v, w in edges if output[u - 1] != output[v - 1])


if __name__ == "__main__":
    validate(score)
