"""Reading pins and traces, which are JSON, with errors that name the place."""

from __future__ import annotations

import json
from typing import Any, TypeVar

from pydantic import BaseModel

from kabale._files import parse_json
from kabale.kernel.errors import Problem, SpecError
from kabale.spec.document import adopt_document
from kabale.spec.validation import validate

M = TypeVar("M", bound=BaseModel)


def read_json(text: str, file: str) -> Any:
    try:
        return parse_json(text)
    except json.JSONDecodeError as error:
        problem = Problem(file, error.lineno, error.colno, f"this is not valid JSON: {error.msg}")
    except (ValueError, RecursionError):
        problem = Problem(file, 0, 0, "a number is too long, or the nesting too deep")
    raise SpecError([problem])


def read_json_model(model: type[M], text: str, file: str) -> M:
    return validate(model, adopt_document(read_json(text, file), file).root)
