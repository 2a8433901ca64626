"""The reference engine, which lists, judges and carries out moves."""
