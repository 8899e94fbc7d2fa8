"""`ocraudit audit`: read, score and summarize a delivery."""
