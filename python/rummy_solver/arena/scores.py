"""Means with their intervals, and how well stated chances match what happened."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev

_Z_95 = NormalDist().inv_cdf(0.975)
_BINS = 10


@dataclass(frozen=True)
class Estimate:
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        """From two or more independent samples."""
        return cls(fmean(samples), _Z_95 * stdev(samples) / math.sqrt(len(samples)))


@dataclass(frozen=True)
class Calibration:
    """How good some forecasts were."""

    forecasts: int
    # The gap between the mean chance stated and the share that came true, over ten bins of equal width.
    mean_gap: float
    brier: float
    # The Brier score of always stating the overall share.
    base_rate_brier: float

    @classmethod
    def of(cls, forecasts: Sequence[tuple[float, bool]]) -> "Calibration | None":
        """From pairs of a stated chance and what happened. Each bin is weighted by its number of forecasts."""
        if not forecasts:
            return None
        excess = [0.0] * _BINS
        for chance, happened in forecasts:
            excess[min(int(chance * _BINS), _BINS - 1)] += chance - happened
        rate = fmean(happened for _, happened in forecasts)
        brier = fmean((chance - happened) ** 2 for chance, happened in forecasts)
        return cls(len(forecasts), sum(map(abs, excess)) / len(forecasts), brier, rate * (1 - rate))
