"""The local judge. Imports point one way: cli, commands, run, bundle, problem, results, kit."""

__version__ = "0.3.0"
