"""Branch and bound over squares of centres, down to a side of 1e-7."""

import heapq
import itertools
import sys


def solve(case: list[str]) -> str:
    n, _, most, *numbers = map(int, case)
    buildings = [(complex(*numbers[i : i + 2]), numbers[i + 2]) for i in range(0, 3 * n, 3)]
    enemies = [complex(*numbers[i : i + 2]) for i in range(3 * n, len(numbers), 2)]
    enemies = [p for p in enemies if all(abs(p - c) >= r for c, r in buildings)]
    ties, best = itertools.count(), 0
    # The square that promises most comes first, and of those the smallest.
    squares = [(-len(enemies), 2.0**16, 0, 0j, 0, enemies)]
    while squares and -squares[0][0] > best:
        bound, half, _, middle, hit, undecided = heapq.heappop(squares)
        if half < 5e-8:
            return str(-bound)
        half /= 2
        for corner in 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j:
            z, diagonal = middle + corner * half, half * 2**0.5
            room = min([most + diagonal] + [abs(z - c) - r for c, r in buildings])
            least, largest = room - diagonal, min(most, room + diagonal)
            gaps = [(abs(p - z), p) for p in undecided]
            best = max(best, hit + sum(gap <= min(most, room) for gap, _ in gaps))
            inside = hit + sum(gap + diagonal <= least for gap, _ in gaps)
            maybe = [p for gap, p in gaps if least - diagonal < gap <= largest + diagonal]
            heapq.heappush(squares, (-inside - len(maybe), half, next(ties), z, inside, maybe))
    return str(best)


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
