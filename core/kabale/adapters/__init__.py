"""Other ways to drive a game: `gym` for Gymnasium, and `jsonl` for hosts in other languages."""
