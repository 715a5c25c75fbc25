"""A Kattis validator that scores a colouring by its number of colours."""

from validator import validate


def score(case: list[str], output: list[str]) -> int:
    n, _, *ends = map(int, case)
    if len(output) != n:
        raise ValueError(f"expected {n} colours, found {len(output)}")
    for vertex, color in enumerate(output, 1):
        if not color.isdecimal():
            raise ValueError(f"vertex {vertex} has colour {color}, not a whole number from 0")
    colors = list(map(int, output))
    for u, v in zip(ends[::2], ends[1::2], strict=True):
        if colors[u - 1] == colors[v - 1]:
            raise ValueError(f"neighbours {u} and {v} both have colour {colors[u - 1]}")
    return len(set(colors))


if __name__ == "__main__":
    validate(score)
