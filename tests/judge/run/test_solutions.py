"""Solutions that misbehave, and the limits on them."""

import shutil
import signal
import sys
import time
from contextlib import closing

import pytest

from judge.results import MB, Limits, Usage
from judge.run.process import NOTHING, Job, Supervisors, cores
from judge.run.verdict import breach

SHORT = "--time-limit", 0.3
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")


@pytest.mark.parametrize(
    ("ending", "said"), [("exit(1)", "exit status 1"), ("os.kill(os.getpid(), 11)", "SIGSEGV")]
)
def test_right_answer_then_a_crash(folder, ending, said):
    result = folder.judge(f"import os; print(3, flush=True); {ending}")
    assert (result["verdict"], folder.status) == ("RE", 1)
    assert said in result["message"]


def test_wrong_answer_then_spinning_deaf_to_sigterm(folder):
    code = f"#!/bin/sh\ntrap '' TERM; echo $$ > '{folder.path}/pids'; echo 4; while :; do :; done"
    assert folder.judge(code, *SHORT, name="spin")["verdict"] == "TLE"
    assert not folder.survivors("pids")


def test_sleeping(folder):
    result = folder.judge("import time; time.sleep(60)", *SHORT)
    assert result["verdict"] == "TLE"
    assert "of CPU" in result["message"]
    assert result["seconds"] < 60


def test_finishing_just_late(folder):
    code = "import time\nwhile time.process_time() < 0.315: pass\nprint(3)"
    assert folder.judge(code, *SHORT)["verdict"] == "TLE"


def test_cpu_time_of_threads_counts_when_it_exceeds_wall_time():
    usage = Usage(status=0, wall=0.6, cpu=1.1, memory_mb=1, ending="", stopped=False)
    assert breach(usage, Limits(1, 256, 64), 0, 0, MB).verdict == "TLE"


@pytest.mark.parametrize("reading", ["", "sys.stdin.buffer.read();"])
def test_large_input_read_or_not(folder, reading):
    folder.write({"1.in": b"1 2 3 4 5\n" * 5_000_000})
    assert folder.judge(f"import sys; {reading} print(3)")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("name", "code"),
    [("main.py", "while True: print('x' * 9999)"), ("flood", "#!/bin/sh\nexec yes")],
)
def test_endless_output(folder, name, code):
    result = folder.judge(code, name=name)
    assert result["verdict"] == "OLE"
    assert "64 MB" in result["message"]


def test_endless_output_that_meets_the_clock_first():
    usage = Usage(status=-9, wall=1.6, cpu=1.6, memory_mb=1, ending="", stopped=True)
    assert breach(usage, Limits(1, 256, 64), 5 * MB, 0, plausible=MB).verdict == "OLE"
    assert breach(usage, Limits(1, 256, 64), 5 * MB, 0, plausible=9 * MB).verdict == "TLE"
    assert breach(usage, Limits(1, 256, 64), 0, 5 * MB, plausible=MB).verdict == "TLE"


def test_the_output_limit_makes_room_for_the_answer(folder):
    folder.write({"problem.toml": "output_limit = 1", "1.out": "1\n" * 2**20})
    assert folder.judge("print('1\\n' * 2**20)")["verdict"] == "AC"


def test_much_debug_text(folder):
    assert folder.judge("import sys; sys.stderr.write('x' * 5**10); print(3)")["verdict"] == "AC"


def test_a_brief_peak_of_memory(folder):
    result = folder.judge("b'x' * (60 << 20); print(3)", "--memory-limit", 64)
    assert result["verdict"] == "MLE"
    assert result["memory_mb"] > 64


@linux_only
def test_growing_without_end(folder):
    code = """
        import time
        blocks = []
        while True:
            blocks.append(b"x" * 2**20)
            time.sleep(0.001)
    """
    result = folder.judge(code, "--memory-limit", 64)
    assert result["verdict"] == "MLE"
    assert result["memory_mb"] < 2000


@linux_only
def test_memory_is_summed_over_child_processes(folder):
    code = "import os, time; os.fork(); block = b'x' * (40 << 20); time.sleep(60)"
    assert folder.judge(code, "--memory-limit", 64)["verdict"] == "MLE"


def test_memory_shared_with_a_child_counts_once(folder):
    code = "import os, time; b = b'x' * (40 << 20); c = os.fork(); time.sleep(0.1); c and print(3)"
    assert folder.judge(code, "--memory-limit", 64)["verdict"] == "AC"


def test_reserving_much_and_touching_little(folder):
    code = "import mmap; m = mmap.mmap(-1, 1 << 30); m.write(b'x' * (10 << 20)); print(3)"
    assert folder.judge(code)["verdict"] == "AC"


@linux_only
def test_an_impossible_allocation(folder):
    result = folder.judge("[0] * 10**17")
    assert result["verdict"] == "RE"
    assert "MemoryError" in result["message"]


def test_a_tiny_program_after_a_huge_case(folder):
    folder.write({"0.in": "big\n", "0.out": ""})
    with open(folder.path / "0.out", "wb") as answer:
        for _ in range(300):
            answer.write(b"1" * MB)
    script = f"#!/bin/sh\nread a; [ \"$a\" = big ] && exec cat '{folder.path}/0.out'; echo 3"
    results = folder.write({"copy": script}).results("copy")
    (folder.path / "0.out").unlink()
    assert [result["verdict"] for result in results] == ["AC", "AC"]
    assert results[1]["memory_mb"] < 12


@linux_only
@pytest.mark.parametrize("call", ["run(0);", "pthread_create(&t, 0, run, 0); pthread_join(t, 0);"])
def test_deep_recursion(folder, need, call):
    need("gcc")
    code = f"""
        #include <pthread.h>
        #include <stdio.h>
        int down(int n) {{ volatile char pad[64] = {{3}}; return n ? down(n - 1) & pad[0] : 3; }}
        void *run(void *unused) {{ printf("%d", down(1000000)); return unused; }}
        int main() {{ pthread_t t; {call} }}
    """
    result = folder.judge(code, name="deep.c")
    assert result["verdict"] == "AC"
    assert result["memory_mb"] > 60


@pytest.mark.parametrize("detached", [False, pytest.param(True, marks=linux_only)])
def test_a_background_child_that_holds_stdout(folder, detached):
    code = f"""
        import os, subprocess
        child = subprocess.Popen(["sleep", "600"], start_new_session={detached})
        print(child.pid, file=open("{folder.path}/pids", "w"))
        print(3, flush=True)
        os._exit(0)
    """
    assert folder.judge(code)["verdict"] == "AC"
    assert not folder.survivors("pids")


@pytest.mark.parametrize("wrapper", ["", pytest.param("setsid -w", marks=linux_only)])
def test_spinning_under_a_shell_script(folder, wrapper):
    folder.write({"spin": f"#!/bin/sh\necho $$ > '{folder.path}/pids'; while :; do :; done"})
    result = folder.judge(f"#!/bin/sh\n{wrapper} '{folder.path}/spin'; echo", *SHORT, name="wrap")
    assert result["verdict"] == "TLE"
    assert result["seconds"] >= 0.3
    assert not folder.survivors("pids")


@linux_only
def test_the_cpu_time_of_a_stopped_wrapper_includes_its_child_s(tmp_path):
    spin = "import time\nwhile time.process_time() < 0.05: pass\ntime.sleep(60)"
    command = ["/bin/sh", "-c", '"$@"; echo', "sh", sys.executable, "-S", "-c", spin]
    with closing(Supervisors(1, tmp_path)) as supervisors:
        usage = supervisors.run(Job(command, tmp_path, *[NOTHING] * 3, Limits(1.5, 256, 1), {}))
    assert usage.stopped
    assert usage.cpu >= 0.03


def test_a_command_that_cannot_be_run(folder):
    folder.write(
        {"main.py": "pass", "blank.py": "", "notes": "echo 3", "dos": b"#!/bin/sh\r\necho 3\r\n"}
    )
    assert "no-python was not found" in folder.refusal("test", "main.py", "--python", "no-python")
    assert "does not start" in folder.refusal("test", "main.py", "--python", "false")
    assert "notes is not executable" in folder.refusal("test", "notes")
    assert "blank.py is empty" in folder.refusal("test", "blank.py")
    assert "absent.py" in folder.refusal("test", "absent.py")
    assert "CRLF" in folder.refusal("test", "dos", "--json")
    assert "CRLF" in folder.refusal(
        "test", "dos", "--json", "--repeat", 9, "--jobs", min(2, cores())
    )


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_interrupting_a_parallel_run(folder, number):
    nap = f"#!/bin/sh\nsleep 600 & echo $$ $! >> '{folder.path}/pids'; wait"
    folder.write({"pids": "", "nap": nap})
    # A signal that this test's own parent ignores would be ignored by the judge too.
    previous = number == signal.SIGKILL or signal.signal(number, signal.SIG_DFL)
    judge = folder.start("test", "nap", "--jobs", 2, "--repeat", 50, "--time-limit", 600)
    if previous is not True:
        signal.signal(number, previous)
    while len((folder.path / "pids").read_text().split()) < 4 and judge.poll() is None:
        time.sleep(0.01)
    judge.send_signal(number)
    _, stderr = judge.communicate(timeout=60)
    assert judge.returncode in (128 + number, -signal.SIGKILL)
    assert "Traceback" not in stderr
    assert not folder.survivors("pids")
    assert number == signal.SIGKILL or not list(folder.temporary.iterdir())


def test_each_run_gets_its_seed_and_an_empty_folder(folder):
    code = "import os; print(os.environ['SEED'], os.listdir()); open('litter', 'w')"
    results = folder.write({"main.py": code}).results("main.py", "--repeat=3", "--seed=7", "--show")
    assert [(r["seed"], r["output"]) for r in results] == [(s, f"{s} []") for s in (7, 8, 9)]


def test_a_crash_in_a_thread_shows_its_traceback(folder):
    result = folder.judge("import threading\nthreading.Thread(target=lambda: 1 / 0).start()")
    assert result["verdict"] == "WA"
    assert 'main.py", line 2' in result["message"]
    assert "ZeroDivisionError" in result["message"]


@pytest.mark.parametrize(
    ("given", "seen"), [({}, "1 1 1 -"), ({"OMP_NUM_THREADS": "4"}, "4 - 1 -")]
)
def test_a_run_gets_one_blas_thread_and_no_python_path(folder, given, seen):
    kept = {name: value for name, value in folder.environment.items() if "THREADS" not in name}
    folder.environment = kept | given
    names = "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "ONLINE_JUDGE", "PYTHONPATH"
    code = f"import os; print(*(os.getenv(name, '-') for name in {names}))"
    assert folder.judge(code, "--show")["output"] == seen


def test_a_full_disk_is_not_the_solution_s_fault(folder, monkeypatch):
    full = shutil.disk_usage(folder.temporary)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: full)
    line = folder.write({"cut": "#!/bin/sh"}).refusal("test", "cut", "--json")
    assert f"the disk of {folder.temporary} is full" in line


def test_old_usaco_files(folder):
    folder.write({"problem.toml": 'file_io = "cow"'})
    code = "print(sum(map(int, open('cow.in').read().split())), file=open('cow.out', 'w'))"
    assert folder.judge(code)["verdict"] == "AC"
    assert folder.judge("print(3)")["verdict"] == "WA"
