"""How often a rule set can be won."""

from kabale.solver.surveys.outcomes import DealResult, Survey
from kabale.solver.surveys.report import survey_report
from kabale.solver.surveys.running import survey

__all__ = ["DealResult", "Survey", "survey", "survey_report"]
