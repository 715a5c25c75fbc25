"""The weight of the heaviest cut, by trying them all. For n up to about 18."""

import sys


def solve(case: list[str]) -> str:
    n, _, *numbers = map(int, case)
    edges = list(zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True))
    cuts = range(0, 2**n, 2)  # bit v is the side of vertex v, and vertex n stays on side 0
    return str(max(sum(w for u, v, w in edges if (cut >> u ^ cut >> v) & 1) for cut in cuts))


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
