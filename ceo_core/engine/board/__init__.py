"""What a CEO is told: the public packet, the advisors' memos and the prompt."""
