"""Draws tiles, racks and advice for a terminal. Colour never carries information that the text lacks."""

from rummy_solver.cli.drawing.advice import discard_advice, draw_advice
from rummy_solver.cli.drawing.faces import Face, Faces
from rummy_solver.cli.drawing.rack import Plan, Rack
from rummy_solver.cli.drawing.review import reviewed_round
from rummy_solver.cli.drawing.screen import show
from rummy_solver.cli.drawing.verdicts import arranged_hand, labelled_groups, verdict

__all__ = [
    "Face",
    "Faces",
    "Plan",
    "Rack",
    "arranged_hand",
    "discard_advice",
    "draw_advice",
    "labelled_groups",
    "reviewed_round",
    "show",
    "verdict",
]
