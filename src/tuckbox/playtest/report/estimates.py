"""Estimates rates and means, each with its sample size and an interval."""

import math
import statistics
from collections.abc import Sequence

from msgspec import Struct

CONFIDENCE = 0.95
# Student's t at that confidence, from one degree of freedom on. Past these, the formula below is within 1%.
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)


class Estimate(Struct, frozen=True):
    n: int
    value: float | None = None
    low: float | None = None
    high: float | None = None


def rate(hits: int, tries: int, confidence: float = CONFIDENCE) -> Estimate:
    """Wilson's interval, which holds up for few tries and for rates near 0 and 1."""
    if not tries:
        return Estimate(0)
    z, share = statistics.NormalDist().inv_cdf((1 + confidence) / 2), min(hits / tries, 1)
    middle = (share + z * z / (2 * tries)) / (1 + z * z / tries)
    reach = z * math.sqrt(share * (1 - share) / tries + z * z / (4 * tries * tries)) / (1 + z * z / tries)
    return Estimate(tries, share, max(middle - reach, 0), min(middle + reach, 1))


def mean(values: Sequence[float], least: float = -math.inf, most: float = math.inf) -> Estimate:
    """One value has no interval."""
    if len(values) < 2:
        return Estimate(len(values), values[0] if values else None)
    freedom, middle = len(values) - 1, statistics.fmean(values)
    spread = _STUDENT[freedom - 1] if freedom <= len(_STUDENT) else 1.96 + 2.6 / freedom
    reach = spread * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(len(values), middle, max(middle - reach, least), min(middle + reach, most))
