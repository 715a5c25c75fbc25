"""A Kattis interactor that marks practice sheets, then scores the final one."""

import sys
from pathlib import Path


def mark(sheet: str, key: str) -> int:
    if len(sheet) != len(key) or sheet.strip("01"):
        raise ValueError(f"expected {len(key)} digits, each 0 or 1, found {sheet[:60]!r}")
    return sum(given == right for given, right in zip(sheet, key, strict=True))


def examine(key: str, practices: int) -> int:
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
    case, _, feedback = map(Path, sys.argv[1:4])
    practices, key = case.read_text("utf-8-sig").split()[1:]
    allowed = int(practices)
    try:
        score = examine(key, allowed)
    except ValueError as fault:
        (feedback / "judgemessage.txt").write_text(str(fault), "utf-8")
        sys.exit(43)
    (feedback / "score.txt").write_text(str(score))
    sys.exit(42)
