"""DEBISS-Arg: a table of utterances and spans, with tables of micro and macro relations."""
