"""The maximum is at an end of the range, or where the slope a b cos(b x) + c is zero."""

import math
import sys


def solve(case: list[str]) -> str:
    a, b, c, lo, hi = map(float, case)
    places = [lo, hi]
    if abs(c) < abs(a * b):
        angle = math.acos(-c / (a * b))
        first, last = sorted(round(b * x / math.tau) for x in (lo, hi))
        for turn in range(first - 1, last + 2):
            places += (math.tau * turn + angle) / b, (math.tau * turn - angle) / b
    return f"{max(a * math.sin(b * x) + c * x for x in places if lo <= x <= hi):.9f}"


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
