"""The company: its scenario, how it responds to a plan, and the best plan for it."""
