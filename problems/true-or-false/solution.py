import os
import random

from templates.anneal import anneal, time_left

random.seed(os.environ.get("SEED"))
n, practices = map(int, input().split())
# Each practice sheet, as n bits, with how many of its answers are wrong.
mistakes = []
for _ in range(practices):
    sheet = random.getrandbits(n)
    print(f"? {sheet:0{n}b}", flush=True)
    mistakes.append((sheet, n - int(input())))


def misfit(key: int) -> int:
    return sum([(bin(key ^ sheet).count("1") - wrong) ** 2 for sheet, wrong in mistakes])


def flip(key: int) -> int:
    return key ^ 1 << random.randrange(n)


key = anneal(0, misfit, flip, seconds=time_left(2.0), target=0)[0]
print(f"! {key:0{n}b}")
