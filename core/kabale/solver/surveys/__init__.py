"""How often a rule set can be won, and how often a simulated player wins it."""

from kabale.solver.surveys.outcomes import DealResult, Survey
from kabale.solver.surveys.played import PlayedDeal, PlayerSurvey
from kabale.solver.surveys.report import survey_report
from kabale.solver.surveys.running import survey

__all__ = ["DealResult", "PlayedDeal", "PlayerSurvey", "Survey", "survey", "survey_report"]
