"""Pasting templates into a solution."""

import re

import pytest

from judge import bundle as bundler
from judge import kit
from judge.kit import SetupError

ENGINE = """
# ---- engine ----
import math as _math
from typing import List


def root(x):
    return _math.sqrt(x)  # a comment to keep
# ---- end ----
"""


@pytest.fixture
def bundle(empty, monkeypatch):
    first = "import math as _math\nfrom typing import List, Tuple\ndef total(xs): return sum(xs)\n"
    empty.write(
        {
            "kit/first.py": first + ENGINE,
            "kit/second.py": "def twice(x): return 2 * root(x)\n" + ENGINE,
            "kit/rival.py": "def total(xs): return 0\n",
        }
    )
    monkeypatch.setattr(kit, "TEMPLATES", empty.path / "kit")
    return lambda code: bundler.bundle(empty.write({"main.py": code}).path / "main.py").code


def value_of(code):
    names = {}
    exec(code, names)
    return names["value"]


def test_two_templates_share_one_engine(bundle):
    code = bundle(
        """
        from __future__ import annotations
        from templates.first import (
            total as add,  # why not
        )
        from annealkit.templates.second import twice
        from templates.first import *
        value = add([twice(9), root(4)])  # mine
        """
    )
    assert value_of(code) == 8
    for once in b"def root", b"# a comment to keep", b"# ---- end", b"# mine":
        assert code.count(once) == 1
    assert b"templates" not in code


@pytest.mark.parametrize(
    "code",
    [
        b"\xef\xbb\xbfprint(1)\r\n",
        b"print 'too old, or too new, to parse'",
        b'"""\nfrom templates.first import total\n"""\r\n',
        b"import jinja.templates",
    ],
)
def test_a_file_without_template_imports_is_unchanged(bundle, code):
    assert bundle(code) == code


@pytest.mark.parametrize(
    ("start", "encoding"), [("", "utf-8-sig"), ("# coding: gbk\r\n", "gbk"), ("\f\r\n", "utf-8")]
)
def test_encodings_and_line_ends(bundle, start, encoding):
    source = f"{start}from templates.first import total\r\nvalue = '和' * total([2])"
    assert value_of(bundle(source.encode(encoding))) == "和和"


@pytest.mark.parametrize(
    "line",
    [
        "import templates.first",
        "from templates import first",
        "from annealkit import templates",
        "if True: from templates.first import total",
        "from templates.first import total; x = 1",
        "x = 1; from templates.first import total",
    ],
)
def test_forms_that_cannot_be_pasted(bundle, line):
    with pytest.raises(SetupError, match=r"main.py:2: .*from templates.NAME import"):
        bundle(f"pass\n{line}")


def test_unknown_names(bundle):
    with pytest.raises(SetupError, match="no template `frist`; there are first, rival, second"):
        bundle("from templates.frist import total")
    with pytest.raises(SetupError, match="has no `twice`"):
        bundle("from templates.first import twice")


@pytest.mark.parametrize(
    ("code", "name", "place"),
    [
        ("sum = 0", "sum", "main.py:2"),
        ("if True:\n    for sum in (): pass", "sum", "main.py:3"),
        ("def f():\n    global sum\n    sum = 0", "sum", "main.py:4"),
        ("from numpy import sum", "sum", "main.py:2"),
        ("[sum := 1 for _ in ()]", "sum", "main.py:2"),
        ("def root(): pass", "root", "main.py:2"),
        ("import cmath as _math", "_math", "main.py:2"),
        ("from templates.second import twice as total", "total", "main.py:2"),
        ("from templates.rival import total", "total", "rival.py:1"),
    ],
)
def test_a_clash_names_both_places(bundle, code, name, place):
    with pytest.raises(SetupError, match=rf"{place} rebinds `{name}`, which .*first.py:\d"):
        bundle(f"from templates.first import total\n{code}")


@pytest.mark.parametrize(
    "code",
    [
        "def f(sum): root = sum",
        "[0 for sum in ()]",
        "class A: sum = 0",
        "from typing import List, Dict",
        "xs = max = 0",
    ],
)
def test_harmless_uses_of_a_name(bundle, code):
    assert value_of(bundle(f"from templates.first import total\n{code}\nvalue = total([1])")) == 1


def test_a_traceback_shows_the_user_s_lines_and_the_template_s(folder):
    code = "from templates.anneal import anneal\n\nanneal(0, lambda x: 1 / x, abs, steps=9)"
    message = folder.judge(code)["message"]
    assert f'"{folder.path}/main.py", line 3, in <lambda>' in message
    line, text = re.search(r'anneal.py", line (\d+), in anneal\n +(.*)', message).groups()
    assert text in (kit.TEMPLATES / "anneal.py").read_text().split("\n")[int(line) - 1]


def test_the_command_prints_a_program(folder):
    folder.write({"main.py": "from templates.engine import time_left\nvalue = time_left(10**6)"})
    assert value_of(folder.run("bundle", "main.py")) > 0
    folder.write({"main.py": "from templates.engine import time_left\n("})
    assert "main.py:2" in folder.refusal("bundle", "main.py")
