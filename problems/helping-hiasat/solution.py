import os
import random
import sys
from math import floor

from templates.anneal import anneal, time_left

random.seed(os.environ.get("SEED"))
_, m, *words = sys.stdin.read().split()
number: "dict[str, int]" = {}
visits, tokens = [], iter(words)  # the friends, as bits, between one change of name and the next
for event in tokens:
    if event == "1":
        visits.append(0)
    else:
        visits[-1] |= 1 << number.setdefault(next(tokens), len(number))
rivals = [0] * int(m)
for together in set(visits):
    for friend in range(together.bit_length()):
        if together >> friend & 1:
            rivals[friend] |= together


def neighbor(happy: int) -> int:
    """Please one more friend, whoever must give way."""
    friend = floor(random.random() * len(rivals))
    return happy & ~rivals[friend] | 1 << friend


def energy(happy: int) -> int:
    return -bin(happy).count("1")


print(-anneal(0, energy, neighbor, seconds=min(0.6, time_left(2.0)))[1])
