"""Facts that are worked out once from the tables. What is unknown gets the cautious answer."""
