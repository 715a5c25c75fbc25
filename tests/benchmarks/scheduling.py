"""Contest scheduling, against the reference scores beside the cases."""

from .common import cases_folder, race

PEERS = []


def main(options):
    race("contest-scheduling", cases_folder("contest-scheduling", options), {}, options)
