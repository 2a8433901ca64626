"""The spec language, as pydantic models. The reference and the JSON Schema come from these."""
