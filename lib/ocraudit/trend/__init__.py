"""`ocraudit trend`: a term's frequency over time, corrected for OCR errors."""
