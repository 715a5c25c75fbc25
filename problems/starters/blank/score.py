"""score.py INPUT OUTPUT prints `Score = N`, or a reason and `Score = 0`, as an AHC `vis` does."""

import sys
from itertools import pairwise
from pathlib import Path

case, output = (Path(name).read_text(errors="replace").split() for name in sys.argv[1:3])
try:
    # EDIT: raise ValueError if the output breaks a rule, and count its score.
    if sorted(output) != sorted(case[1:]):
        raise ValueError("the output must hold the numbers of the input")
    score = sum(abs(a - b) for a, b in pairwise(map(int, output)))
except ValueError as fault:
    print(fault)
    score = 0
print(f"Score = {score}")
