"""The value of the best subset, by trying all that fit. For n up to about 22."""

import sys


def solve(case: list[str]) -> str:
    n, m, *numbers = map(int, case)

    def best(item: int, room: list[int]) -> int:
        if item == n:
            return 0
        left = [space - numbers[n + row * n + item] for row, space in enumerate(room)]
        with_it = numbers[item] + best(item + 1, left) if min(left, default=0) >= 0 else 0
        return max(with_it, best(item + 1, room))

    return str(best(0, numbers[n + m * n :]))


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
