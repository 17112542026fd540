"""Linguistic questions of the corpus: concordance, markers, description, and examples to cite."""
