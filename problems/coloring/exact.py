"""The fewest colours, by backtracking. For n up to about 30."""

import sys
from itertools import count


def solve(case: list[str]) -> str:
    n, _, *ends = map(int, case)
    edges = [sorted(edge) for edge in zip(ends[::2], ends[1::2], strict=True)]
    earlier = [[u - 1 for u, v in edges if v == vertex + 1] for vertex in range(n)]

    def extends(colors: list[int], k: int) -> bool:
        if len(colors) == n:
            return True
        choices = set(range(min(k, max(colors, default=-1) + 2)))  # unused colours are all alike
        free = choices - {colors[u] for u in earlier[len(colors)]}
        return any(extends([*colors, color], k) for color in free)

    return str(next(k for k in count() if extends([], k)))


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
