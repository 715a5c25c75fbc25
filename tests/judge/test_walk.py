"""The commands of docs/workbench.md work, one after another."""

import re
import shlex
import subprocess
import sys

from tests.kit import ROOT, with_steps

PAGE = (ROOT / "docs/workbench.md").read_text("utf-8")
FEWER = {"--seeds": "1-3", "--trials": "1"}  # the rest is as on the page


def test_the_walk(empty):
    shown = {}
    for line in "".join(re.findall(r"(?s)```sh\n(.*?)```", PAGE)).splitlines():
        program, *words = shlex.split(line)
        words = [FEWER.get(before, word) for before, word in zip(["", *words], words, strict=False)]
        if program == "cd":
            empty.path /= words[0]
            empty.write({"solution.py": with_steps((empty.path / "solution.py").read_text(), 500)})
            settings = (empty.path / "problem.toml").read_text()
            empty.write({"problem.toml": settings.replace("time_limit = 2.0", "time_limit = 30")})
        elif "<" in words:
            with (
                open(empty.path / words[-1]) as given,
                empty.start(*words[:-2], stdin=given) as run,
            ):
                shown["run"], log = run.communicate()
            assert (run.returncode, f"`{log.strip()}`" in PAGE) == (0, True)
        else:
            shown[words[0]] = empty.run(*words[: -2 if ">" in words else None])
            assert (program, empty.status) == ("annealkit", 0), line + empty.stderr
    assert re.search(r"\n +2 .* 4 .*baseline\n", shown["runs"])
    assert "4 pairs, from 4 runs in @2" in shown["compare"]
    assert "Diagnosis" in shown["trace"]
    assert "Best of 1 trials: HOT=" in shown["tune"]
    given = (empty.path / "cases/sample.in").read_text()
    command = [sys.executable, "-I", "-c", shown["bundle"]]
    assert (
        subprocess.check_output(command, input=given, text=True, env={"SEED": "0"}) == shown["run"]
    )
