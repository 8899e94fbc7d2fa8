"""`ocraudit sample` and `ocraudit calibrate`."""
