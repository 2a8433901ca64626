"""Optional parts of kabale, and what to say when one is not installed."""

from __future__ import annotations

from importlib.util import find_spec

from kabale.kernel.errors import KabaleError

_MODULES = {
    "solver": ("numba",),
    "web": ("starlette", "uvicorn", "watchfiles"),
    "gym": ("gymnasium",),
    "cluster": ("distributed",),
    "test": ("pytest",),
}


class MissingExtra(KabaleError, ImportError):
    """An optional dependency is not installed."""


def has_extra(extra: str) -> bool:
    try:
        return all(find_spec(module) for module in _MODULES[extra])
    except ImportError:
        return False


def install_command(extra: str) -> str:
    return f'pip install "kabale[{extra}]" (from a checkout: pip install ".[{extra}]")'


def require_extra(extra: str, purpose: str) -> None:
    if not has_extra(extra):
        raise MissingExtra(f"{purpose} needs the {extra} extra: {install_command(extra)}")
