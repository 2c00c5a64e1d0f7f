"""A course: a class list, the rooms that only its students may enter, and one gradebook."""
