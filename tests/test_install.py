"""An installed `annealkit` works outside the checkout."""

import shutil
import subprocess
import sys
import venv

import pytest

from tests.kit import ROOT, with_steps


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_install(way, tmp_path):
    source = tmp_path / "source"
    ignored = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, source, ignore=ignored)
    pip = sys.executable, "-m", "pip"
    if way == "wheel":
        run(*pip, "wheel", "./source", cwd=tmp_path)
        (package,) = tmp_path.glob("*.whl")
    else:
        run("git", "init", cwd=source)
        run("git", "add", ".", cwd=source)
        run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "test", cwd=source)
        package = f"git+{source.as_uri()}"
    venv.create(tmp_path / "env")
    run(*pip, "--python", tmp_path / "env/bin/python", "install", package, cwd=tmp_path)
    (installed,) = tmp_path.glob("env/lib/*/site-packages/annealkit")
    for part in "judge", "templates", "problems":
        files = (path for path in (source / part).rglob("*") if path.is_file())
        assert [path for path in files if not (installed / path.relative_to(source)).exists()] == []
    shutil.rmtree(source)
    command = tmp_path / "env/bin/annealkit"
    assert "def shortest_tour" in run(command, "bundle", "tsp", cwd=tmp_path)
    assert "AC" in run(command, "test", "tsp", "--only", "three-1", cwd=tmp_path)
    run(command, "new", "blank", "mine", cwd=tmp_path)
    (tmp_path / "mine/main.py").write_text(
        with_steps((tmp_path / "mine/solution.py").read_text(), 999)
    )
    assert "temperature" in run(
        command, "trace", "mine/main.py", "--time-limit", "30", cwd=tmp_path
    )
    for words in ["trace", "--plot", "a.png"], ["tune", "--param", "X=1:2"]:
        refusal = subprocess.run([command, *words, "tsp"], cwd=tmp_path, capture_output=True)
        assert (refusal.returncode, b"-m pip install" in refusal.stderr) == (2, True)
