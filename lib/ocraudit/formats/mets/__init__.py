"""METS and MODS: the pages of an issue, and the page areas of each of its articles."""
