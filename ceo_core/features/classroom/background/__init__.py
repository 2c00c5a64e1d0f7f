"""The work that no browser waits on, and the processes that do it."""
