"""Cutting planes: the energy is convex, so its minimum is on the side that the force pulls to."""

import sys


def solve(case: list[str]) -> str:
    numbers = list(map(int, case[1:]))
    holes = [(complex(*numbers[i : i + 2]), numbers[i + 2]) for i in range(0, len(numbers), 3)]
    polygon = [10007 * corner + 0.3 + 0.1j for corner in (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)]
    for _ in range(5000):
        centre = sum(polygon) / len(polygon)
        force = sum(w * (p - centre) / abs(p - centre) for p, w in holes if p != centre)
        if not force or all(abs(corner - centre) < 1e-8 for corner in polygon):
            return " ".join(f"{round(v, 3) + 0.0:.3f}" for v in (centre.real, centre.imag))
        kept = []
        for a, b in zip(polygon, polygon[1:] + polygon[:1], strict=True):
            along_a, along_b = ((a - centre) / force).real, ((b - centre) / force).real
            if along_a >= 0:
                kept.append(a)
            if along_a * along_b < 0:
                kept.append(a + (b - a) * along_a / (along_a - along_b))
        polygon = kept
    raise ValueError("the minimum is not a single point")


if __name__ == "__main__":
    print(solve(sys.stdin.read().split()))
