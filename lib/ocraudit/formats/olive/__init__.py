"""Olive ActivePaper deliveries."""
