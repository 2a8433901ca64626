"""The compiled form of a rule set: instructions that describe themselves, and their tables."""
