"""What the server does outside any page: start-up, the gate and the students' routes."""
