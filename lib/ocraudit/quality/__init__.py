"""Scores, token alignment and confusions."""
