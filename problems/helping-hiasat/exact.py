"""The largest independent set: the first friend left is happy or is not, with a memo."""

import sys
from functools import cache


def solve(case: list[str]) -> str:
    rivals: dict[str, set[str]] = {}
    together: set[str] = set()
    tokens = iter(case[2:])
    for event in tokens:
        if event == "1":
            together = set()
        else:
            together.add(name := next(tokens))
            rivals.setdefault(name, set()).update(together)
            for other in together:
                rivals[other].add(name)

    @cache
    def most(left: frozenset[str]) -> int:
        if not left:
            return 0
        name = min(left)
        return max(most(left - {name}), 1 + most(left - rivals[name]))

    return str(most(frozenset(rivals)))


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
