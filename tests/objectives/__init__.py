"""Unlike things to anneal, for the benchmarks and the tests.

Each is a function of a random generator that gives (start, energy, move), as `anneal_in_place`
takes them. The default schedule was tuned on `tuned` and `varied`, and never on `unseen`.
"""
