"""Runs a student's code so that it does the same thing every time, on every machine."""
