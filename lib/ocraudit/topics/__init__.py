"""Topic models of dated documents, and how much OCR noise costs them (Walker, Ringger and Seppi 2013)."""

from ocraudit.topics.corpus import Corpus
from ocraudit.topics.models import LDA, SLDA, TONPT, TOT

__all__ = ["LDA", "SLDA", "TONPT", "TOT", "Corpus"]
