"""A character channel: a model of real OCR's errors, its fit to pairs, and the engine that runs it."""
