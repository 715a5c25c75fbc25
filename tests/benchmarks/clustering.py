"""Clustering: the kit beside restarts of scikit-learn's k-means and of breathing k-means."""

import random
import time

from templates.clustering import best_clusters

from .common import SECONDS, best_of_restarts, cases_folder, print_table, race

PEERS = ["scikit-learn", "bkmeans"]


def restarts_of(model):
    def peer(tokens, seed):
        import numpy

        n, d, k = map(int, tokens[:3])
        rows = numpy.array(tokens[3:], float).reshape(n, d)

        def attempt():
            fitted = model(n_clusters=k, n_init=1, random_state=random.randrange(2**31)).fit(rows)
            return fitted.inertia_, fitted

        return best_of_restarts(attempt).predict(rows)

    return peer


def large(n, d, k):
    """Blobs of unit spread, so labels that match them have an error near n d."""
    rng = random.Random(0)
    centres = [[rng.uniform(0, 10 * k ** (1 / d)) for _ in range(d)] for _ in range(k)]
    rows = [[rng.gauss(x, 1) for x in centre] for centre in rng.choices(centres, k=n)]
    began = time.perf_counter()
    _, error = best_clusters(rows, k, seconds=SECONDS)
    return f"{n:,}", d, k, f"{time.perf_counter() - began:.2f}", f"{error / n / d:.2f}"


def main(options):
    from bkmeans import BKMeans
    from sklearn.cluster import KMeans

    peers = {"scikit-learn": restarts_of(KMeans), "bkmeans": restarts_of(BKMeans)}
    race("clustering", cases_folder("clustering", options), peers, options, smallest=100)
    sizes = [(2, 10), (2, 100), (10, 10), (10, 100), (30, 20), (2, 2000)]
    header = ["Rows", "Columns", "k", "Seconds", "Error / the blobs' own"]
    print_table(header, (large(100_000, d, k) for d, k in sizes))
