"""Knapsacks: the kit beside HiGHS, an integer programming solver."""

from .common import SECONDS, race_public_and_own

PEERS = ["scipy"]


def highs(tokens, seed, seconds=SECONDS):
    import numpy
    from scipy.optimize import Bounds, LinearConstraint, milp

    n, m, *numbers = map(int, tokens)
    rows = numpy.array(numbers[: n + m * n]).reshape(m + 1, n)
    result = milp(
        -rows[0],
        constraints=LinearConstraint(rows[1:], ub=numbers[n + m * n :]),
        integrality=1,
        bounds=Bounds(0, 1),
        options={"time_limit": seconds, "mip_rel_gap": 0},
    )
    return [round(x) for x in result.x]


highs.deterministic = True


def main(options):
    race_public_and_own("knapsack", {"HiGHS": highs}, options)
