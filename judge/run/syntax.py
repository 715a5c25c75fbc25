"""Run on a solution's own interpreter: compile a file, and say only what is wrong with it."""

import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as file:
    compile(file.read(), sys.argv[1], "exec")
