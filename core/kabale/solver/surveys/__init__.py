"""How often a rule set can be won."""

from kabale.solver.surveys.outcomes import Outcome, Survey
from kabale.solver.surveys.report import survey_report
from kabale.solver.surveys.running import survey

__all__ = ["Outcome", "Survey", "survey", "survey_report"]
