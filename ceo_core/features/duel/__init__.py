"""Duels: a person and up to three CEOs, or CEOs alone, on one scenario with the same luck."""
