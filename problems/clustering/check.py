"""A Kattis validator that scores labels by the sum of squared distances to the cluster means."""

import math

from validator import validate


def score(case: list[str], output: list[str]) -> float:
    (n, d, k), numbers = map(int, case[:3]), list(map(float, case[3:]))
    if len(output) != n:
        raise ValueError(f"expected {n} labels, found {len(output)}")
    clusters: dict[str, list[list[float]]] = {str(label): [] for label in range(k)}
    for i, label in enumerate(output):
        if label not in clusters:
            raise ValueError(f"row {i + 1} has label {label}, not one from 0 to {k - 1}")
        clusters[label].append(numbers[i * d : (i + 1) * d])
    error = 0.0
    for rows in clusters.values():
        for column in zip(*rows, strict=True):
            offsets = [value - column[0] for value in column]  # exact, for values close together
            mean = math.fsum(offsets) / len(offsets)
            error += math.fsum((offset - mean) ** 2 for offset in offsets)
    return error


if __name__ == "__main__":
    validate(score)
