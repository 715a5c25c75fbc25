"""A Kattis validator that scores a schedule by the contest's rule."""

from validator import validate


def score(case: list[str], output: list[str]) -> int:
    days, *numbers = map(int, case)
    if len(output) != days:
        raise ValueError(f"expected {days} days, found {len(output)}")
    total, last = 10**6, [0] * 26
    for day, word in enumerate(output, 1):
        if word not in map(str, range(1, 27)):
            raise ValueError(f"day {day} has type {word}, not one from 1 to 26")
        last[int(word) - 1] = day
        total += numbers[26 * day + int(word) - 1]
        total -= sum(numbers[j] * (day - last[j]) for j in range(26))
    return max(total, 0)


if __name__ == "__main__":
    validate(score)
