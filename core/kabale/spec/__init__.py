"""Rule specs: reading, checking and compiling them."""

from kabale.spec.loader import from_spec, load, loads, rulesets
from kabale.spec.models.ruleset import RuleSpec

__all__ = ["RuleSpec", "from_spec", "load", "loads", "rulesets"]
