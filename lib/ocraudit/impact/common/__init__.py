"""What the impact tasks share."""
