"""The rule sets that come with kabale, one folder for each family."""
