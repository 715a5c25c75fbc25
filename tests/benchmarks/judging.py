"""The judge's own speed beside `oj test`, its accuracy beside GNU time, and how it scales."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.kit import judged

from .common import print_table

PEERS = ["online-judge-tools==11.5.1", "setuptools"]

ROUNDS = 7
GNU_TIME = "/usr/bin/time"
JUDGE = [sys.executable, "-m", "judge", "test"]
# oj would otherwise spend its start-up asking for updates.
START_OJ = (
    "import onlinejudge_command.update_checking as u; u.run = lambda: True; "
    "from onlinejudge_command.main import main; main()"
)
OJ = [sys.executable, "-c", START_OJ, "test"]

SUM = r"""
#include <stdio.h>
int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b); }
"""
# Reads megabytes to touch, then milliseconds to spin and to sleep.
LOAD = r"""
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
int main(void) {
    long mb, spin, nap;
    if (scanf("%ld %ld %ld", &mb, &spin, &nap) != 3) return 1;
    volatile char *block = malloc(mb << 20);
    for (long i = 0; i < mb << 20; i += 4096) block[i] = 1;
    while (clock() < spin * (CLOCKS_PER_SEC / 1000)) {}
    usleep(nap * 1000);
}
"""


def compiled(source, path):
    subprocess.run(["gcc", "-O2", "-x", "c", "-", "-o", path], input=source, text=True, check=True)
    return path


def write_cases(folder, pairs):
    folder.mkdir()
    for number, (given, answer) in enumerate(pairs):
        (folder / f"{number}.in").write_text(given)
        (folder / f"{number}.out").write_text(answer)
    return folder


def sums(folder, count):
    return write_cases(folder, ((f"{i} 1\n", f"{i + 1}\n") for i in range(count)))


def floats(folder, count, given_format, answer_format, scale=1):
    """A case whose input is the output to compare, for `cat` to print."""
    generator = random.Random(0)
    values = [scale * generator.random() for _ in range(count)]
    given = "".join(f"{value:{given_format}}\n" for value in values)
    return write_cases(folder, [(given, "".join(f"{v:{answer_format}}\n" for v in values))])


def seconds(command):
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def under_gnu_time(command, stdin=None):
    """Elapsed seconds and the peak in MB. GNU time prints only hundredths, so we time it too."""
    start = time.perf_counter()
    run = subprocess.run(
        [GNU_TIME, "-f", "%e %M", *command],
        stdin=stdin,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    around = time.perf_counter() - start
    elapsed, kilobytes = run.stderr.split()[-2:]
    return float(elapsed), around, int(kilobytes) / 1024


def table(title, header, rows):
    print(f"{title}:\n")
    print_table(header, rows)


def speed_rows(root, adder):
    cat, million = shutil.which("cat"), 10**6
    for name, program, cases in [
        ("200 trivial compiled cases", adder, sums(root / "200", 200)),
        ("10^6 floats, identical", cat, floats(root / "same", million, ".9f", ".9f")),
        ("10^6 floats, all merely close", cat, floats(root / "close", million, ".7f", ".9f")),
        ("10^6 large floats, 17 digits", cat, floats(root / "long", million, "", ".10g", 1e9)),
    ]:
        ours, theirs = [*JUDGE, program, "--cases", cases], [*OJ, "-c", program, "-d", cases]
        if program == cat:
            ours += ["--tolerance", "1e-6"]
            theirs += ["-e", "1e-6"]
        rounds = [(seconds(ours), seconds(theirs)) for _ in range(ROUNDS)]
        kit, oj = map(median, zip(*rounds, strict=True))
        yield name, f"{kit:.3f} s", f"{oj:.3f} s", f"{oj / kit:.1f} x"


def accuracy_rows(root):
    load = compiled(LOAD, root / "load")
    for name, given in [
        ("exits at once", "0 0 0"),
        ("spins 70 ms", "0 70 0"),
        ("spins 1 s", "0 1000 0"),
        ("sleeps 120 ms", "0 0 120"),
        ("touches 100 MB, spins to 300 ms", "100 300 0"),
    ]:
        cases = write_cases(root / given, [(given, "")])
        results = judged(load, "--cases", cases, "--repeat", ROUNDS)
        references = []
        for _ in range(ROUNDS):
            with open(cases / "0.in") as stdin:
                references.append(under_gnu_time([load], stdin))
        elapsed, around, peak = map(median, zip(*references, strict=True))
        charged, memory = (median(r[key] for r in results) for key in ("seconds", "memory_mb"))
        times = f"{1000 * charged:.1f} ms", f"{1000 * elapsed:.0f} ms", f"{1000 * around:.1f} ms"
        yield name, *times, f"{memory:.1f} MB", f"{peak:.1f} MB"


def scale_rows(root, adder):
    cat = shutil.which("cat")
    work = [(f"{n:,} cases", adder, sums(root / f"sums-{n}", n)) for n in (500, 5000)]
    for size in 20, 200:
        lines = size * 2**20 // 8
        pair = "1234567\n" * lines, "1234567 " * lines
        work.append(
            (f"a {size} MB case, spaced unlike", cat, write_cases(root / f"{size}m", [pair]))
        )
    for name, program, cases in work:
        elapsed, _, peak = under_gnu_time([*JUDGE, program, "--cases", cases])
        yield name, f"{elapsed:.2f} s", f"{peak:.0f} MB"


def main(options):
    if not (shutil.which("gcc") and shutil.which(GNU_TIME)):
        sys.exit(f"The judging benchmark needs gcc and GNU time at {GNU_TIME}.")
    # The peer is installed with its bytecode, so the judge may keep its own too.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        adder = compiled(SUM, root / "sum")
        table(
            f"Judging speed (whole command, median of {ROUNDS})",
            ["Work", "annealkit", "oj 11.5", "Speed-up"],
            speed_rows(root, adder),
        )
        table(
            f"Reported time and memory (median of {ROUNDS})",
            ["Program", "annealkit", "GNU time", "A clock around it", "annealkit", "GNU time"],
            accuracy_rows(root),
        )
        table("Scaling", ["Work", "Time", "The judge's peak memory"], scale_rows(root, adder))
