"""A Kattis interactor that marks practice sheets, then scores the final one."""

import sys

from validator import interact


def mark(sheet: str, key: str) -> int:
    if len(sheet) != len(key) or sheet.strip("01"):
        raise ValueError(f"expected {len(key)} digits, each 0 or 1, found {sheet[:60]!r}")
    return sum(given == right for given, right in zip(sheet, key, strict=True))


def examine(case: list[str]) -> int:
    practices, key = int(case[1]), case[2]
    print(len(key), practices, flush=True)
    for used in range(practices + 1):
        line = sys.stdin.buffer.readline(1000).decode(errors="replace").strip()
        kind, sheet = line[:1], line[1:].strip()
        if kind == "!":
            return mark(sheet, key)
        if kind != "?":
            raise ValueError(f"expected a line that starts with ? or !, found {line[:60]!r}")
        if used < practices:
            print(mark(sheet, key), flush=True)
    raise ValueError(f"more than {practices} practice sheets")


if __name__ == "__main__":
    interact(examine)
