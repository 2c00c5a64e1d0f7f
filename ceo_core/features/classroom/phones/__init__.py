"""What a student's page shows, sends and waits for."""
