"""Each gap in the row is crossed by the wires that leave the cows to its left: a DP over sets."""

import sys


def solve(case: list[str]) -> str:
    n, *friends = map(int, case)
    least = [0] * 2**n
    for left in range(1, 2**n):
        cows = [cow for cow in range(n) if left >> cow & 1]
        wires = sum(not left >> f - 1 & 1 for cow in cows for f in friends[3 * cow : 3 * cow + 3])
        least[left] = wires + min(least[left ^ 1 << cow] for cow in cows)
    return str(least[-1])


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
