"""Languages: folders of Fluent files, and what turns a message into text with them."""

from kabale.languages.codes import ENGLISH
from kabale.languages.folders import Languages

__all__ = ["ENGLISH", "Languages"]
