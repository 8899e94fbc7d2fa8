"""The Spark stages that the impact tasks share."""
