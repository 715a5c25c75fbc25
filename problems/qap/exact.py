"""The cost of the cheapest assignment, by trying them all. For n up to about 9."""

import sys
from itertools import permutations


def solve(case: list[str]) -> str:
    n, *numbers = map(int, case)
    a, b = numbers[: n * n], numbers[n * n :]
    cells = [(i, j) for i in range(n) for j in range(n)]
    orders = permutations(range(n))
    return str(min(sum(a[i * n + j] * b[p[i] * n + p[j]] for i, j in cells) for p in orders))


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
