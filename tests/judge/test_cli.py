"""What holds for every command."""

import subprocess
import sys

import pytest

from judge.cli import COMMANDS, main
from tests.kit import ROOT

SUM = "print(sum(map(int, input().split())))"


def test_a_closed_pipe_is_not_an_error_to_print(folder):
    with folder.write({"main.py": SUM}).start("test", "main.py", "--repeat", 50) as judge:
        judge.stdout.close()
        assert judge.stderr.read() == ""


def test_windows_is_told_to_use_wsl_and_can_bundle(folder):
    pretend = """if True:
        import os, signal, subprocess, sys, shutil, tempfile
        sys.platform = "win32"
        sys.modules["resource"] = None
        del os.fork, os.wait4, os.killpg, signal.SIGHUP, signal.SIGKILL
        from judge.cli import main
        print(main(["bundle", "main.py"]), main(["test", "main.py"]))
    """
    folder.write({"main.py": "from templates.engine import time_left"})
    command = [sys.executable, "-c", pretend]
    run = subprocess.run(command, cwd=folder.path, env=folder.environment, capture_output=True)
    assert b"def time_left" in run.stdout
    assert run.stdout.endswith(b"0 2\n")
    assert b"use WSL" in run.stderr


def test_the_version_is_the_changelog_s_latest(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    latest = (ROOT / "CHANGELOG.md").read_text("utf-8").split("## ")[1].split()[0]
    assert capsys.readouterr().out == f"annealkit {latest}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"usage: annealkit {command} [-h]" in capsys.readouterr().out
