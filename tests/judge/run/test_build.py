"""Building solutions in each language."""

import sys

import pytest

BOM = b"\xef\xbb\xbf"
SOURCES = {
    "sum.c": (
        "gcc",
        "#include <stdio.h>\nint main() {\n"
        '#ifndef ONLINE_JUDGE\nfreopen("in", "r", stdin);\n#endif\n'
        'int a, b; scanf("%d%d", &a, &b); printf("%d", a + b); }',
    ),
    "my sum.CPP": (
        "g++",
        "#include <cstdio>\ntemplate <int n> int f() { return n * ONLINE_JUDGE; }\n"
        'int main() { std::printf("%d", f<3>()); }',
    ),
    "a-1.b.rs": ("rustc", 'fn main() {\n    println!("{}", 1 + 2);\n}'),
    "sum.java": (
        "javac",
        "package contest;\n// public class Old {\nclass Pair { char c = '{'; }\n"
        "public final class Main { static class In {}\n"
        "  static Object last;\n"
        "  public static void main(String[] a) {\n"
        "    for (int i = 0; i < 100000; i++) last = new byte[10000];\n"
        "    System.out.println(3); } }",
    ),
}


@pytest.mark.parametrize("name", SOURCES)
def test_languages_saved_with_a_bom_and_crlf(folder, need, name):
    compiler, source = SOURCES[name]
    need(compiler)
    assert folder.judge(BOM + source.replace("\n", "\r\n").encode(), name=name)["verdict"] == "AC"
    assert {path.name for path in folder.path.iterdir()} == {"1.in", "1.out", name}


@pytest.mark.parametrize(
    ("name", "compiler", "code", "place"),
    [
        ("bad.c", "gcc", "int x;\nint main( {", "bad.c:2"),
        ("bad.py", "sh", "x = 1\nprint(", 'bad.py", line 2'),
        ("bad.py", "sh", "from templates.engine import time_left\nprint(", 'bad.py", line 2'),
        ("bad.py", "sh", "from templates.engine import time_left\nreturn", 'bad.py", line 2'),
    ],
)
def test_a_failed_build(folder, need, name, compiler, code, place):
    need(compiler)
    result = folder.judge(code, name=name)
    assert (result["verdict"], folder.status) == ("CE", 1)
    assert place in result["message"]
    assert "syntax.py" not in result["message"]


def test_a_missing_compiler(folder):
    folder.write(
        {"a.cpp": "int x;", "problem.toml": '[languages.cpp]\nbuild = ["no++", "{source}"]'}
    )
    assert "no++ was not found" in folder.refusal("test", "a.cpp")


def test_a_language_of_one_s_own_is_built_once(folder):
    settings = f"""
        [languages.calc]
        build = ["sh", "-c", 'cp "$0" "$1"; echo >> "$2"', "{{source}}", "{{binary}}",
                 "{folder.path}/builds"]
        run = ["sh", "{{binary}}"]
    """
    folder.write({"problem.toml": settings, "$(a) {build};.calc": "echo 3"})
    assert folder.verdicts("$(a) {build};.calc", "--repeat", 3, "--jobs", 2) == ["AC"] * 3
    assert (folder.path / "builds").read_text() == "\n"


def test_java_s_garbage_does_not_count_but_a_full_heap_does(empty, need):
    need("javac")
    code = """
        public class Main { public static void main(String[] words) {
            byte[][] live = new byte[new java.util.Scanner(System.in).nextInt()][];
            for (int i = 0; i < 4 * live.length; i++) live[i % live.length] = new byte[1 << 20];
        } }
    """
    empty.write({"Main.java": code, "144.in": "144", "144.ans": "", "300.in": "300"})
    assert empty.verdicts("Main.java") == ["AC", "MLE"]


@pytest.mark.parametrize(
    ("header", "settings"),
    [
        ("lib.h", ""),
        ("files/lib.h", ""),
        (
            "include/lib.h",
            '[languages.c]\nbuild = ["gcc", "-Iinclude", "-o", "{binary}", "{source}"]',
        ),
    ],
)
def test_a_compiled_checker_finds_its_header(empty, need, header, settings):
    need("gcc")
    files = {
        header: "#define OK 42",
        "check.c": '#include "lib.h"\nint main() { return OK; }',
        "problem.toml": f'checker = "check.c"\nprotocol = "kattis"\n{settings}',
        "main.py": "print(1)",
        "1.in": "1",
    }
    assert empty.write({f"a/{name}": text for name, text in files.items()}).verdicts("a") == ["AC"]
    (empty.path / "a" / header).unlink()
    assert "lib.h: No such file or directory (put it beside" in empty.refusal("test", "a")


def test_the_interpreter_is_a_setting_with_a_path_from_its_folder(empty):
    wrapper = f'#!/bin/sh\n[ "$1" = -c ] || MINE=yes exec {sys.executable} "$@"'
    empty.write({"a/bin/snake": wrapper, "a/problem.toml": 'python = "bin/snake"'})
    empty.write(
        {"a/1.in": "1", "a/1.out": "yes", "a/main.py": "import os; print(os.getenv('MINE'))"}
    )
    assert empty.verdicts("a") == ["AC"]
    assert empty.verdicts("a", "--python", sys.executable) == ["WA"]


def test_a_python_checker_imports_its_neighbour_and_leaves_no_trace(folder):
    folder.write({"rules.py": "OK = 42", "check.py": "import rules; exit(rules.OK)"})
    assert folder.judge("pass", "--checker", "check.py", "--protocol", "kattis")["verdict"] == "AC"
    assert not (folder.path / "__pycache__").exists()


def test_another_interpreter_runs_a_bundle(folder, need):
    need("pypy3")
    code = """
        import sys
        from templates.anneal import anneal
        from templates.engine import time_left
        assert sys.implementation.name == "pypy" and time_left(100) > 0
        print(anneal(0, lambda x: abs(x - 3), lambda x: (x + 1) % 4, steps=500)[0])
    """
    assert folder.judge(code, "--python", "pypy3")["verdict"] == "AC"
