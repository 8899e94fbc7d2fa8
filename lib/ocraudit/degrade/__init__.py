"""`ocraudit degrade`: make OCR and truth pairs from clean text."""
