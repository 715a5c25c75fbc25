"""The least error, in exact fractions, by trying every split. For n up to about 12."""

import sys
from fractions import Fraction
from functools import cache


def solve(case: list[str]) -> str:
    (n, d, k), numbers = map(int, case[:3]), [Fraction(float(word)) for word in case[3:]]

    @cache
    def error(rows: int, clusters: int) -> Fraction:
        """Of the rows in this bit set, in at most so many clusters."""
        if clusters == 1:
            chosen = [numbers[i * d : (i + 1) * d] for i in range(n) if rows >> i & 1]
            columns = zip(*chosen, strict=True)
            return Fraction(sum(sum(x * x for x in c) - sum(c) ** 2 / len(c) for c in columns))
        best, part = error(rows, 1), rows
        while part := (part - 1) & rows:
            best = min(best, error(part, 1) + error(rows ^ part, clusters - 1))
        return best

    return repr(float(error(2**n - 1, k)))


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
