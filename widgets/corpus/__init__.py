"""The Corpus view: concordance, markers and description; speakers; examples to cite."""
