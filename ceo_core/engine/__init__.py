"""The simulation. It stores nothing and draws nothing: start with `game.py`."""
