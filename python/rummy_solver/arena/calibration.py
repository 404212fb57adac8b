"""The last step of training: making the stated chance of a win come true against an equal."""

from collections.abc import Sequence

import numpy as np

_NEWTON_STEPS = 10
# As strong a belief that the chances are right already as about this many forecasts, so that a few cannot mislead.
_PRIOR_FORECASTS = 1000


def correction(forecasts: Sequence[tuple[float, bool]]) -> tuple[float, float]:
    """The factor and the shift for the logits of stated chances that best fit what happened."""
    stated, happened = np.array(forecasts, np.float64).reshape(-1, 2).T
    stated = stated.clip(1e-4, 1 - 1e-4)
    inputs = np.column_stack([np.log(stated / (1 - stated)), np.ones(len(stated))])
    unchanged, prior = np.array([1.0, 0.0]), _PRIOR_FORECASTS / 4
    fit = unchanged.copy()
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ fit))
        slope = inputs.T @ (happened - chances) - prior * (fit - unchanged)
        curve = (inputs.T * (chances * (1 - chances))) @ inputs + prior * np.eye(2)
        fit += np.linalg.solve(curve, slope)
    return float(fit[0]), float(fit[1])
