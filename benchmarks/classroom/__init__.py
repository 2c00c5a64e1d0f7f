"""Whole classes on one app process, over real HTTP on loopback, beside the release.

python -m benchmarks.classroom [--rows ROW ...] [--runs 3] [--size 1] [--faster 1] [--no-release]

Every student plays alone and hands in a different plan. A console and a projector stay open, and
the teacher closes each round as soon as the last plan is acknowledged. The students run in this
process, on the same machine as the server. Only the first visit uses a browser.
"""
