"""The local judge and its workbench. Each layer imports only from itself and those below it.

commands   cli; testing, comparing, stressing, tracing, tuning, browsing; plan, progress, report
analysis   reliability, comparison, records, study, parameters, catalogue, starters,
           instrument, timeline, diagnosis, pictures
running    runner
rules      problem, cases, programs, protocols, verdict, tokens, stats
ground     bundle, process, files, errors

Only the commands print. `launcher` and `probe` run in other processes, and import none of these.
"""
