"""Rules that leave Python: the compiled format, and the JavaScript runtime that plays it."""

from kabale.export.schema import json_schema
from kabale.export.writer import ExportError, dumps

__all__ = ["ExportError", "dumps", "json_schema"]
