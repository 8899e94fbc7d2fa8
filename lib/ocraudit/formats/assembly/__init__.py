"""Joins the content of related files, which can be read in any order, into articles."""
