"""`ocraudit diff`: compare two collections that hold the same articles."""
