"""The length of the shortest tour, by Held and Karp's dynamic programme. For n up to about 16."""

import math
import sys
from functools import cache


def solve(case: list[str]) -> str:
    n, numbers = int(case[0]), list(map(float, case[1:]))
    points = [numbers[i : i + 2] for i in range(0, 2 * n, 2)]
    edge = [[int(math.dist(p, q) + 0.5) for q in points] for p in points]

    @cache
    def way_home(city: int, unseen: int) -> int:
        onward = (b for b in range(n) if unseen >> b & 1)
        ways = (edge[city][b] + way_home(b, unseen ^ 1 << b) for b in onward)
        return min(ways, default=edge[city][0])

    return str(way_home(0, 2**n - 2))


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
