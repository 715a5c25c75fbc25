"""A Kattis validator that scores a load by its value."""

from validator import validate


def score(case: list[str], output: list[str]) -> int:
    n, m, *numbers = map(int, case)
    if len(output) != n:
        raise ValueError(f"expected {n} choices, found {len(output)}")
    for item, choice in enumerate(output, 1):
        if choice not in ("0", "1"):
            raise ValueError(f"item {item} has choice {choice}, not 0 or 1")
    taken = [item for item in range(n) if output[item] == "1"]
    value, *loads = (sum(numbers[row * n + item] for item in taken) for row in range(m + 1))
    for row, (load, capacity) in enumerate(zip(loads, numbers[n + m * n :], strict=True), 1):
        if load > capacity:
            raise ValueError(f"row {row} weighs {load}, over its capacity of {capacity}")
    return value


if __name__ == "__main__":
    validate(score)
