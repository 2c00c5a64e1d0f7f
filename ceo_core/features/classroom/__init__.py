"""A class on its phones: rooms, seats, the clock, the debrief and the gradebook.

A plan is one row in the database, and closing a round is one update. The `clerk` derives each
team's run from those rows, so any process can carry on where another stopped.
"""
