"""The laws of every solitaire, checked over seeded play."""
