"""The database: SQLite by default, or whatever `BOARDROOM_DB` names."""
