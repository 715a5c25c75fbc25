"""Options, problem.toml, and files as people save them."""

import pytest

SUM = "print(sum(map(int, input().split())))"
BOM = b"\xef\xbb\xbf"


@pytest.mark.parametrize(
    "option",
    [
        "--tolerance=1e6",
        "--tolerance=-1e-6",
        "--tolerance=nan",
        "--time-limit=0",
        "--time-limit=2s",
        "--memory-limit=inf",
        "--repeat=0",
        "--jobs=0",
        "--seed=x",
        "--protocol=oj",
        "--cases=nowhere",
        "--checker=nowhere",
        "--colour=no",
    ],
)
def test_bad_options(folder, option):
    line = folder.write({"main.py": SUM}).refusal("test", "main.py", option)
    assert option.partition("=")[0] in line


def test_a_bom_and_crlf_everywhere(folder):
    folder.write(
        {
            "1.in": BOM + b"1 2\r\n",
            "1.out": BOM + b"3.0\r\n",
            "Problem.TOML": BOM + b"tolerance = 1e-6  \r\n",
        }
    )
    code = BOM + b"import sys\r\nassert sys.stdin.buffer.read() == b'1 2\\n'\r\nprint(3)\r\n"
    assert folder.judge(code)["verdict"] == "AC"
    assert (folder.path / "1.in").read_bytes() == BOM + b"1 2\r\n"


@pytest.mark.parametrize("name", ["1.in", "1.out", "main.py", "problem.toml"])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_utf_16(folder, name, encoding):
    folder.write({"main.py": SUM}).write({name: "# 3\r\n".encode(encoding)})
    assert f"{name} is UTF-16" in folder.refusal("test", "main.py")


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("timelimit = 1", "unknown key `timelimit`; the keys are format, title"),
        ('time_limit = "1"', "time_limit must be a number of seconds"),
        ("time_limit = true", "time_limit must be a number of seconds"),
        ("time_limit = 2000", "time_limit must be a number of seconds"),
        ('objective = "MIN"', 'objective must be "min" or "max"'),
        ("format = 2", "format must be 1"),
        ("time_limit = 1,5", "line 1"),
        ('[languages.cpp]\nbuild = "g++ -O2"', "lists of words"),
        ('checker = "main.py"', "needs a protocol"),
        ('objective = "min"', "needs a checker"),
        ("max_gap = 1", "needs an objective"),
        ('checker = "main.py"\nprotocol = "ahc"\ntolerance = 0', "no effect"),
    ],
)
def test_bad_settings(folder, settings, said):
    assert said in folder.write({"main.py": SUM, "problem.toml": settings}).refusal("test", ".")


def test_options_outrank_settings(folder):
    folder.write(
        {"main.py": SUM, "problem.toml": 'time_limit = 9\nmemory_limit = 99\ntitle = "Sum"'}
    )
    assert "main.py: Sum (30 s, 99 MB)" in folder.run("test", "main.py", "--time-limit", 30)


def test_folders_as_targets_and_as_problems(empty):
    for name, answer in ("a", "3"), ("b", "4"):
        empty.write({f"{name}/solution.py": SUM, f"{name}/cases/1.in": "1 2"})
        empty.write({f"{name}/cases/1.ans": answer})
    assert [(r["problem"], r["verdict"]) for r in empty.results("a", "b")] == [
        ("a", "AC"),
        ("b", "WA"),
    ]
    assert empty.judge("print(4)", "--problem", "b")["verdict"] == "AC"
    assert "name the file" in empty.write({"a/main.cpp": ""}).refusal("test", "a")


def test_a_note_names_what_a_downloaded_package_says_in_vain(empty):
    empty.write({"a/problem.yaml": "", "a/output_validators/v/validate.cc": "", "main.py": SUM})
    empty.write({"a/data/secret/1.in": "1 2", "a/data/secret/1.ans": "3"})
    for option in ["--problem", "a"], ["--cases", "a/data"]:
        empty.results("main.py", *option)
        assert "not read: a/output_validators, a/problem.yaml" in empty.stderr
    empty.write({"a/problem.toml": ""}).results("main.py", "--problem", "a")
    assert empty.stderr == ""
