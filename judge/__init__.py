"""The local judge. Imports point one way:

cli -> testing, report -> runner -> problem, cases, programs, protocols, verdict, tokens
    -> bundle, process -> files, errors
"""
