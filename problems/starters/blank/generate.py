"""generate.py SEED prints an input."""

import random
import sys

random.seed(int(sys.argv[1]))
# EDIT: print an input, as the statement makes them.
n = random.randint(50, 500)
print(n)
print(*(random.randrange(1000) for _ in range(n)))
