"""CEOs, and how a reply becomes a decision. Nothing here can see past the briefing."""
