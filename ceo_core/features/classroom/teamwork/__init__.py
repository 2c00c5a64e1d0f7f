"""What makes a team more than its CEO: seating, private goals, and passing facts on."""
