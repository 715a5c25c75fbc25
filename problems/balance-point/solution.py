import os
import random
import sys

from templates.continuous import minimize, time_left

random.seed(os.environ.get("SEED"))
_, *numbers = map(int, sys.stdin.read().split())
holes = [(complex(*numbers[i : i + 2]), numbers[i + 2]) for i in range(0, len(numbers), 3)]


def improved(origin: complex, reach: float, share: float) -> complex:
    """The best place within `reach` of `origin`, in a share of the time that is left."""
    terms = [(hole - origin, abs(hole - origin), weight) for hole, weight in holes]

    def rise(xy: "tuple[float, ...]") -> float:
        # |z - p| - |p|, rewritten so that no two nearly equal numbers are subtracted.
        z, turn = complex(*xy), complex(xy[0], -xy[1])
        if not z:
            return 0
        return sum([w * (turn * (z - p - p)).real / (abs(z - p) + d) for p, d, w in terms])

    xy, _ = minimize(rise, [(-reach, reach)] * 2, seconds=time_left(1.0) * share)
    return origin + complex(*xy)


knot = improved(0, 10000, share=0.5)
# Start again from the nearest hole if that is as good: the energy has a sharp tip there.
nearest = min((hole for hole, _ in holes), key=lambda hole: abs(hole - knot))
knot = min(nearest, knot, key=lambda z: sum(w * abs(z - hole) for hole, w in holes))
knot = improved(knot, 100, share=1)
print(*(f"{round(v, 3) + 0.0:.3f}" for v in (knot.real, knot.imag)))  # + 0.0 mends -0.0
