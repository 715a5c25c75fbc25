"""Finding cases."""

import os

import pytest

from judge.kit import SetupError
from judge.problem.cases import find_cases

SUM = "print(sum(map(int, input().split())))"


def found(folder, names, below="", **options):
    folder.write(dict.fromkeys(names.split(), "1\n"))
    cases = find_cases(folder.path / below, **{"beside": not below, "scored": False} | options)
    return {case.name: case.answer and str(case.answer.relative_to(folder.path)) for case in cases}


@pytest.mark.parametrize("below", ["", "."])
@pytest.mark.parametrize(
    ("name", "given", "answer"),
    [
        ("sample-1", "test/sample-1.in", "test/sample-1.out"),
        ("a", "data/secret/group/a.in", "data/secret/group/a.ans"),
        ("01", "tests/01", "tests/01.a"),
        ("game001", "game001.in", "game001.out"),
        ("random_00", "in/random_00.in", "out/random_00.out"),
        ("big", "in/big.txt", "out/big.txt"),
        ("1", "I.1", "O.1"),
        ("1", "input1.txt", "output1.txt"),
        ("1", "1.in.txt", "1.out.txt"),
        ("1", "in_1.txt", "out_1.txt"),
        ("01_sample", "test_in/01_sample.txt", "test_out/01_sample.txt"),
        ("big", "test_in/big", "test_out/big"),
        ("SUM", "01/SUM.INP", "01/SUM.OUT"),
        ("SUM", "Test01/SUM.inp", "Test01/SUM.out"),
        ("A1", "Tests/A1.IN", "Tests/A1.OUT"),
    ],
)
def test_layouts(empty, below, name, given, answer):
    assert found(empty, f"{given} {answer}", below) == {name: answer}


def test_the_in_folder_itself_may_be_named(empty):
    assert found(empty, "in/a.txt out/a.txt", "in") == {"a": "out/a.txt"}


def test_numbered_text_files_count_only_in_the_folder_named(empty):
    assert found(empty, "inA/0000.txt inA/0000.ans inA/old/1.txt", "inA") == {
        "0000": "inA/0000.ans"
    }


def test_an_answer_of_another_layout_is_not_taken(empty):
    with pytest.raises(SetupError, match=r"output1.txt is an answer with no input"):
        found(empty, "1.in 1.out output1.txt")


def test_other_folders_beside_a_solution_are_left_alone(empty):
    assert list(found(empty, "test/1.in test/1.out problem-b/test/2.in 1001/3.in venv/x.in")) == [
        "1"
    ]


@pytest.mark.parametrize(
    ("solution", "others", "cases", "run"),
    [
        ("A", "B", "A_1 A_2 B_1", "A_1 A_2"),
        ("A", "", "A_1 B_1", "A_1"),
        ("a_slow", "a b", "A1 B1 extra", "A1 extra"),
        ("C1", "C2 C", "C1_1 C2_1 C_1", "C1_1"),
        ("sum", "tree", "test/sum/1 test/tree/1", "sum/1"),
        ("A", "B", "A B", "A"),
        ("A", "A1", "A1 A2", "A1 A2"),
        ("brute", "sum", "sum1 sum2", "sum1 sum2"),
        ("a", "", "a_example b_small", "a_example b_small"),
        ("sum", "gen stress big", "sum1 gen-1 stress-5", "gen-1 stress-5 sum1"),
    ],
)
def test_a_solution_among_others_runs_its_own_cases(empty, solution, others, cases, run):
    empty.write({f"{name}.py": "pass" for name in [solution, *others.split()]})
    empty.write({f"{name}.in": "1" for name in cases.split()})
    assert [result["case"] for result in empty.results(f"{solution}.py")] == run.split()
    assert ("left out" in empty.stderr) == (len(run.split()) < len(cases.split()))


def test_a_solution_with_no_cases_among_others_is_refused(empty):
    empty.write(dict.fromkeys(["A.py", "B.py", "C.py", "A_1.in", "B_1.in"], "1"))
    assert "named after other problems" in empty.refusal("test", "C.py")
    assert len(empty.results("C.py", "--cases", ".")) == 2


def test_no_cases(empty):
    line = empty.write({"main.py": SUM}).refusal("test", "main.py")
    assert "no cases" in line
    assert "*.in with *.ans or *.out" in line


def test_no_answer_and_no_checker(folder):
    folder.write({"main.py": SUM, "3.in": "1 1\n"})
    assert folder.verdicts() == ["AC", "UNCHECKED"]
    assert "1 of 2 passed, 1 UNCHECKED" in folder.run("test", "main.py", "--time-limit", 30)


def test_an_answer_with_no_input(folder):
    assert "3.out" in folder.write({"main.py": SUM, "3.out": "1"}).refusal("test", "main.py")


def test_ans_is_preferred(empty):
    assert found(empty, "1.in 1.out 1.ans") == {"1": "1.ans"}


def test_order_names_and_links(empty):
    empty.write({"elsewhere/x.in": "1", "data/secret/10.in": "1"})
    (empty.path / "data/secret/3.in").symlink_to(empty.path / "elsewhere/x.in")
    (empty.path / "data/secret/loop").symlink_to(empty.path / "data")
    (empty.path / "data/again").symlink_to("secret")
    names = list(found(empty, "data/secret/2.in data/secret/1.in data/sample/1.in"))
    assert names == ["sample/1", "secret/1", "secret/2", "secret/3", "secret/10"]


def test_clutter(empty):
    empty.write({"a.out": b"\x7fELF\0\0", "1001": b"\x7fELF\0\0"})
    clutter = ".DS_Store ._1.in 1.in~ #1.in# 1.desc 1.interaction data/invalid_input/2.in"
    assert found(empty, f"1.in 1.out {clutter} MANIFEST.in") == {"1": "1.out"}


def test_spaces_and_chinese_in_paths(empty):
    checker = "import sys; exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"
    empty.write(
        {"解 答.py": SUM, "检 查.py": checker, "数 据/样 例.in": "1 2", "数 据/样 例.ans": "3\n"}
    )
    options = "--cases", "数 据", "--checker", "检 查.py", "--protocol", "testlib"
    [result] = empty.results("解 答.py", *options)
    assert (result["case"], result["verdict"]) == ("样 例", "AC")


def test_old_outputs_of_a_scored_problem(empty):
    empty.write({"tools/in/0000.txt": "1 2", "tools/out/0000.txt": "old", "tools/out/9.txt": "old"})
    empty.write({"vis": "#!/bin/sh\necho Score = 5"})
    assert empty.judge(SUM, "--checker", "vis", "--protocol", "ahc")["score"] == 5
    assert empty.write({"tools/seeds.txt": "0"}).verdicts() == ["UNCHECKED"]
    assert (empty.path / "tools/out/0000.txt").read_text() == "old"


def test_files_that_cannot_be_cases(empty):
    with pytest.raises(SetupError, match="claim the same case"):
        found(empty, "a/1.in a/input1.txt", "a")
    os.symlink("nowhere", empty.path / "1.in")
    with pytest.raises(SetupError, match="broken link"):
        found(empty, "")
    os.truncate(empty.write({"b/1.in": "1"}).path / "b/1.in", 2**31)
    with pytest.raises(SetupError, match="limit of 1024 MB"):
        found(empty, "", "b")


@pytest.mark.parametrize(
    ("given", "said"), [("", "is empty"), ("abc \n", "has trailing"), ("abc\n\n", "has trailing")]
)
def test_a_failure_mentions_what_is_odd_about_the_input(folder, given, said):
    result = folder.write({"1.in": given}).judge("for line in open(0): print(len(line) - 1)")
    assert result["verdict"] == "WA"
    assert f"(1.in {said}" in result["message"]


def test_only_some_cases(folder):
    folder.write({"main.py": SUM, "big1.in": "1", "big2.in": "1", "10.in": "1"})
    results = folder.results("main.py", "--only", "big*", "--only", "1")
    assert [result["case"] for result in results] == ["1", "big1", "big2"]
    assert "--only x matches no case" in folder.refusal("test", "main.py", "--only", "x")
