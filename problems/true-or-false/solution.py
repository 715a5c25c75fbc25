import os
import random

from templates.anneal import anneal, time_left

random.seed(os.environ.get("SEED"))
n, practices = map(int, input().split())
mistakes = []  # (sheet, how many of its answers are wrong); a sheet is n bits
for _ in range(practices):
    sheet = random.getrandbits(n)
    print(f"? {sheet:0{n}b}", flush=True)
    mistakes.append((sheet, n - int(input())))


def misfit(key: int) -> int:
    return sum([(bin(key ^ sheet).count("1") - wrong) ** 2 for sheet, wrong in mistakes])


def flip(key: int) -> int:
    return key ^ 1 << random.randrange(n)


key, _ = anneal(0, misfit, flip, seconds=time_left(2.0), target=0)
print(f"! {key:0{n}b}")
