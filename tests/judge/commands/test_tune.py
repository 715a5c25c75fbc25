"""`tune`, with the real Optuna."""

import json

import pytest

from judge.commands.tune.parameters import Parameter, parse_parameters
from judge.commands.tune.study import _connect
from judge.kit import SetupError
from tests.judge.conftest import script

PEAK_AT_7 = "x=${X:-1}; echo $((1000 + n - (x - 7) * (x - 7) * 5))"
TUNE = "tune", "main", "--param", "X=0:12"


def test_a_study_finds_the_peak_prunes_and_checks_on_other_cases(contest):
    contest.environment["LOG"] = str(contest.path / "log")
    contest.write({"main": script(f'echo $n >> "$LOG"; [ "$X" = 12 ] && exit 1; {PEAK_AT_7}')})
    found = contest.json(*TUNE, "--trials", 14, "--repeat", 2)
    assert found["best"]["setting"] == {"X": "7"}
    assert any(trial["runs"] < 8 for trial in found["trials"])
    assert (found["check"]["wins"], found["check"]["conclusion"]) == (4, "B is better")
    log = (contest.path / "log").read_text().split()
    assert (set(log[:-16]), set(log[-16:])) == (set("1357"), set("2468"))


def test_a_winner_that_only_fits_its_own_cases_is_found_out(contest):
    contest.write({"main": script("echo $((100 + ${X:-0} * (n % 2 ? n : -n)))")})
    shown = contest.run("tune", "main", "--param", "X=1:2", "--trials", 1)
    assert "The defaults are better" in shown


def test_a_lead_that_comes_with_failures_is_explained(contest):
    contest.write({"main": script('[ "$X$n" = 14 ] && exit 1; echo $((100 + ${X:-0} * (50 + n)))')})
    shown = contest.run("tune", "main", "--param", "X=1,1", "--trials", 1)
    assert "3 won, 0 lost" in shown
    assert "Cannot tell, but the tuned setting failed more often (1 RE)" in shown


def test_a_study_keeps_its_name_until_the_solution_or_a_module_changes(contest):
    def study():
        return contest.json("tune", "main.py", "--param", "X=0:12", "--trials", 0)["study"]

    contest.write({"main.py": "print(5)  # X"})
    assert study() == "annealkit-425754d057fb"  # as version 0.2.0 named it
    contest.write({"main.py": "import part", "part.py": "print(5)  # X"})
    first = study()
    assert "never mentions" not in contest.stderr
    contest.write({"part.py": "print(6)  # X"})
    assert study() != first


def test_two_processes_share_a_storage_and_a_third_resumes(contest):
    words = *TUNE, "--storage", f"sqlite:///{contest.path / 'shared.db'}", "--trials"
    contest.write({"main": script(PEAK_AT_7)})
    judges = [contest.start(*words, 4, "--json") for _ in range(2)]
    found = [json.loads(judge.communicate()[0]) for judge in judges]
    trials = [trial for one in found for trial in one["trials"]]
    assert sorted(trial["number"] for trial in trials) == list(range(8))
    assert len({trial["setting"]["X"] for trial in trials}) > 4  # each alone tries four
    resumed = contest.json(*words, 0)
    assert resumed["trials_in_study"] == 8
    assert resumed["best"]["gain"] == max(trial["gain"] for trial in trials)


def test_ctrl_c_keeps_the_trials_and_an_edit_starts_afresh(contest):
    contest.environment["LOG"] = str(contest.path / "log")
    count = 'echo >> "$LOG"; [ $(wc -l < "$LOG") = 9 ] && stick'
    found = contest.write({"main": script(f"{count}; {PEAK_AT_7}")}).interrupted(*TUNE)
    assert (contest.status, found["best"]["number"], found["check"]) == (130, 0, None)
    assert contest.json(*TUNE, "--trials", 0)["trials_in_study"] == 1
    assert contest.write({"main": script(PEAK_AT_7)}).json(*TUNE, "--trials", 0)["best"] is None


def test_a_connection_that_the_server_has_dropped_is_made_again(tmp_path):
    storage = _connect(f"sqlite:///{tmp_path / 'studies.db'}")
    with storage.engine.connect() as one, storage.engine.connect() as other:
        idle = [pooled.connection.dbapi_connection for pooled in (one, other)]
    for connection in idle:
        connection.close()
    assert storage.get_all_studies() == []


def test_refusals(contest):
    contest.write({"main": script("echo ${X:?}")})
    assert "4 different cases" in contest.refusal(*TUNE, "--only", "[123]")
    assert "give each a default" in contest.refusal(*TUNE, "--json")
    assert "sqlite:///" in contest.refusal(*TUNE, "--storage", "tune.db")


def test_forms_of_parameters():
    assert parse_parameters(["B = 1e-3:2:LOG", "A=-1:5", "C=x, y"]) == [
        Parameter("A", low=-1, high=5),
        Parameter("B", low=0.001, high=2, log=True),
        Parameter("C", ("x", "y")),
    ]


@pytest.mark.parametrize(
    "texts",
    ["X", "X=1", "X=2:1", "X=0:1:log", "X=1:inf", "X=1:2:3", "X=0,5:2", "SEED=1:2", "X=1:2 X=a,b"],
)
def test_bad_parameters(texts):
    with pytest.raises(SetupError, match="--param"):
        parse_parameters(texts.split())
