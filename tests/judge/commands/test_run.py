"""`run`."""

import signal
import subprocess

import pytest


def run(folder, *words, given=""):
    with folder.start("run", *words, stdin=subprocess.PIPE) as judge:
        stdout, stderr = judge.communicate(given, timeout=120)
    assert not list(folder.temporary.iterdir())
    return judge.returncode, stdout, stderr


def test_streams_seed_and_status_are_the_program_s_and_no_limit_holds(empty):
    code = """
        import os, sys, time
        from templates.engine import time_left
        from part import double
        block = b"x" * (30 << 20); time.sleep(0.05)
        print(double(input()), os.environ["SEED"], time_left(100) > 0)
        sys.exit("log")
    """
    empty.write({"main.py": code, "part.py": "def double(x): return x + x"})
    empty.write({"problem.toml": "time_limit = 0.01\nmemory_limit = 8"})
    assert run(empty, "main.py", "--seed", 7, given="ab") == (1, "abab 7 True\n", "log\n")
    assert {path.name for path in empty.path.iterdir()} == {"main.py", "part.py", "problem.toml"}


def test_a_traceback_names_the_real_files(empty, need):
    need("pypy3")
    code = "from templates.anneal import anneal\nimport part\nanneal(0, part.cost, abs, steps=9)"
    empty.write({"main.py": code, "part.py": "import sys\ndef cost(x): sys.implementation.nope"})
    _, _, stderr = run(empty, ".", "--python", "pypy3")
    for part in f'{empty.path}/main.py", line 3', "templates/anneal.py", 'part.py", line 2':
        assert part in stderr


def test_a_compiled_program_has_a_deep_stack_and_its_signal_is_named(empty, need):
    need("gcc")
    code = """
        #include <stdlib.h>
        int down(int n) { volatile char pad[64] = {3}; return n ? down(n - 1) & pad[0] : 3; }
        int main() { down(1000000); abort(); }
    """
    status, _, stderr = run(empty.write({"main.c": code}), "main.c")
    assert (status, stderr) == (128 + signal.SIGABRT, "annealkit: note: killed by SIGABRT\n")


@pytest.mark.parametrize(("words", "said"), [(["no.py"], "no.py"), (["bad.c"], "build failed")])
def test_refusals(empty, words, said):
    empty.write({"bad.c": "int main( {"}).run("run", *words)
    assert (empty.status, said in empty.stderr) == (2, True)
