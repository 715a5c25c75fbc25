"""Made-up scores, to see how often `compare` finds a difference that is not there."""

import random

from judge.commands.shared.comparison import compare, gain
from judge.commands.shared.statistics import mean_of
from judge.results import Result, Verdict

# Two solutions that are equal on average. Each maps a solution's liking for a case to one score.
WORLDS = {
    "normal noise": lambda liking: 1000 + random.gauss(0, 10),
    "skewed noise": lambda liking: 1000 + 10 * random.lognormvariate(0, 1),
    "scores of 10 or 11": lambda liking: random.randint(10, 11),
    "each has its favourite cases": lambda liking: 1000 + 10 * liking + random.gauss(0, 3),
}


def made_up(case, *scores):
    return tuple(Result(Verdict.AC, score=score, case=str(case), seed=0) for score in scores)


def false_alarms(world, cases, repeats, rounds):
    """How often they are called different: by `compare`, and if every run counted as a case."""
    ours = naive = 0
    for _ in range(rounds):
        likings = [(random.gauss(0, 1), random.gauss(0, 1)) for _ in range(cases)]
        scores = [
            (n, world(a), world(b)) for n, (a, b) in enumerate(likings) for _ in range(repeats)
        ]
        ours += compare([made_up(*row) for row in scores], "max").conclusion != "cannot tell"
        pooled = mean_of([gain([a], [b], "max") for _, a, b in scores])
        naive += pooled.low is not None and not pooled.low <= 0 <= pooled.high
    return ours / rounds, naive / rounds
