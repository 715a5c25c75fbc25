"""A contestant's folder to run the judge in."""

import io
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, redirect_stderr, redirect_stdout
from textwrap import dedent
from unittest.mock import patch

import pytest

from judge.cli import main
from tests.kit import ROOT


def script(body):
    """A solution that starts quickly. It reads `n`, and `stick` makes it wait to be stopped."""
    return f'#!/bin/sh\nstick() {{ touch "$SIGN"; sleep 600; }}\nread n\n{body}\n'


class Folder:
    def __init__(self, root):
        self.path, self.temporary = root / "my 题目", root / "temporary"
        self.path.mkdir()
        self.temporary.mkdir()
        self.environment = os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(self.temporary)}
        for name in "NO_COLOR", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED":
            self.environment.pop(name, None)

    def write(self, files):
        for name, content in files.items():
            path = self.path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            data = content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()
            path.write_bytes(data)
            if data.startswith(b"#!"):
                path.chmod(0o755)
        return self

    def start(self, *arguments, stdin=None, stdout=subprocess.PIPE, stderr=subprocess.PIPE):
        return subprocess.Popen(
            [sys.executable, "-m", "judge", *map(str, arguments)],
            cwd=self.path,
            env=self.environment,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            encoding="utf-8",
        )

    def run(self, *arguments):
        """The command's stdout. It runs in this process, which is much quicker than `start`."""
        streams = [io.TextIOWrapper(io.BytesIO(), "utf-8") for _ in range(2)]
        with (
            chdir(self.path),
            patch.dict(os.environ, self.environment, clear=True),
            patch.object(tempfile, "tempdir", str(self.temporary)),
            redirect_stdout(streams[0]),
            redirect_stderr(streams[1]),
        ):
            self.status = main(list(map(str, arguments)))
        self.stdout, self.stderr = (stream.detach().getvalue().decode() for stream in streams)
        assert "Traceback" not in self.stderr
        assert not list(self.temporary.iterdir())
        return self.stdout

    def results(self, *arguments):
        """The default time limit is one that a loaded machine does not reach."""
        self.run("test", "--json", "--time-limit", 30, *(arguments or ["main.py"]))
        assert self.stdout, self.stderr
        return json.loads(self.stdout)["results"]

    def json(self, command, *arguments):
        self.run(command, *arguments, "--json")
        assert self.stdout, self.stderr
        return json.loads(self.stdout)

    def interrupted(self, *arguments, sign="stuck", signal_number=signal.SIGINT):
        """The command's JSON, if it gets a signal once its solution has made the file `sign`."""
        self.environment["SIGN"] = str(self.path / sign)
        with self.start(*arguments, "--json") as judge:
            try:
                while not (self.path / sign).exists():
                    assert judge.poll() is None, judge.communicate()
                    time.sleep(0.01)
            finally:
                judge.send_signal(signal_number)
            self.stdout, self.stderr = judge.communicate(timeout=120)
        self.status = judge.returncode
        assert "Traceback" not in self.stderr
        return json.loads(self.stdout or "null")

    def follow(self, command):
        """The results of a command that the judge has printed."""
        return self.json(*shlex.split(command.removeprefix("python3 -m judge")))["results"]

    def verdicts(self, *arguments):
        return [result["verdict"] for result in self.results(*arguments)]

    def judge(self, code, *options, name="main.py"):
        """The result of this solution on the folder's only case."""
        [result] = self.write({name: code}).results(name, *options)
        return result

    def refusal(self, *arguments):
        """The one line with which the judge declines the job."""
        self.run(*arguments)
        assert (self.status, self.stdout) == (2, "")
        [line] = self.stderr.splitlines()
        return line

    def survivors(self, record):
        """Those of the process ids listed in a file that are still running."""
        pids = (self.path / record).read_text().split()
        assert pids
        for _ in range(100):
            command = ["ps", "-o", "stat=", "-p", ",".join(pids)]
            states = subprocess.run(command, capture_output=True, text=True).stdout.split()
            if not (alive := [state for state in states if not state.startswith("Z")]):
                break
            time.sleep(0.05)
        return alive


@pytest.fixture
def empty(tmp_path):
    return Folder(tmp_path)


@pytest.fixture
def folder(empty):
    """One case, whose answer is the sum of its input."""
    return empty.write({"1.in": "1 2\n", "1.out": "3\n"})


@pytest.fixture
def contest(empty):
    """Eight cases, numbered as they read. The score is what is printed, and 0 is rejected."""
    settings = 'checker = "score"\nprotocol = "ahc"\nobjective = "max"\ntime_limit = 30\n'
    empty.write({"problem.toml": settings, "score": '#!/bin/sh\necho "Score = $(cat "$2")"'})
    return empty.write({f"in/{n}.txt": f"{n}\n" for n in range(1, 9)})


@pytest.fixture
def need():
    def skip_without(*commands):
        for command in commands:
            if not shutil.which(command):
                pytest.skip(f"{command} is not installed")

    return skip_without
