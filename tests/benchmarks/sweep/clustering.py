"""Rows of five columns, from 20 blobs, into 20 clusters, or fewer if the rows are few."""

import math
import random

from templates.clustering import best_clusters

USUAL = 2000  # rows


def make(size, rng):
    k = min(20, size // 3)
    blobs = [[rng.uniform(0, 20) for _ in range(5)] for _ in range(k)]
    return [tuple(rng.gauss(x, 1) for x in blob) for blob in rng.choices(blobs, k=size)], k


def kit(data, seconds):
    return best_clusters(*data, seconds=seconds)[0][0]


def greedy(data):
    """Each row joins the nearest of k random rows."""
    rows, k = data
    centres = random.sample(rows, k)
    return [min(range(k), key=lambda c: math.dist(row, centres[c])) for row in rows]


def cost(data, labels):
    rows, k = data
    assert len(labels) == len(rows)
    assert set(labels) == set(range(k))
    clusters = [[] for _ in range(k)]
    for row, label in zip(rows, labels):
        clusters[label].append(row)
    columns = [column for members in clusters for column in zip(*members)]
    means = [sum(column) / len(column) for column in columns]
    return sum((x - mean) ** 2 for column, mean in zip(columns, means) for x in column)
