"""A DP over ranges of places and of values: the two ends of a range swap, or are left alone."""

import sys


def solve(case: list[str]) -> str:
    n, *values = map(int, case)
    rank = [sorted(set(values)).index(value) for value in values]
    top = max(rank) + 1
    empty = [[0] * top for _ in range(top)]
    tables: dict[tuple[int, int], list[list[int]]] = {}
    for i in reversed(range(n)):
        for j in range(i, n):
            a, b = rank[i], rank[j]
            left, right, inner = (
                tables.get(k, empty) for k in ((i + 1, j), (i, j - 1), (i + 1, j - 1))
            )
            # table[low][high]: the longest climb in places i..j with values from low to high.
            tables[i, j] = table = [[0] * top for _ in range(top + 1)]
            for low in reversed(range(top)):
                for high in range(low, top):
                    table[low][high] = max(
                        table[low + 1][high],
                        table[low][high - 1],
                        left[low][high] + (a == low),
                        right[low][high] + (b == high),
                        inner[low][high] + (b == low) + (a == high) if i < j else 0,
                    )
    return str(tables[0, n - 1][0][top - 1])


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
