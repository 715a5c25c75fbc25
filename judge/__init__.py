"""The local judge. Imports point one way: cli -> report -> runner -> everything else."""
