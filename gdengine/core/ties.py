"""Which decision is the best, and the one rule for ties.

Two decisions tie when the log odds of one against the other are within `TIE` of zero, and the first of the tied
decisions is made. For scores those log odds are gᵢ − gⱼ. Under general losses they are ln(what deciding i rather
than j saves) − ln(what it costs), which is gᵢ − gⱼ again under the 0–1 loss.

Points are columns here: an array has a row for each class or decision.
"""

import numpy as np

from gdengine.core.types import Floats, Indices, Mask

TIE = 1e-9  # far above the rounding of a score near the data, and far below any digit that is shown
_UNDERFLOW = 1e-290  # Risks this small have lost digits.
NEGLIGIBLE_EXPONENT = -200  # Smaller exponents add nothing to a sum, and exp is slow where it underflows.


def tied_with(scores: Floats, largest: Floats | float) -> Mask:
    """(c, n) → (c, n): the scores that tie with `largest`, the largest of their column."""
    return scores >= largest - TIE


def tied_for_largest(scores: Floats) -> Mask:
    """(c, n) → (c, n): the scores that tie with the largest of their column, itself included."""
    return tied_with(scores, scores.max(axis=0))


def first_of(tied: Mask) -> Indices:
    """(c, n) → (n,): the first true row of each column, which takes the tie."""
    # This is several times faster than `argmax(axis=0)` for a few long rows.
    ranks = np.arange(len(tied), 0, -1, dtype=np.int16)[:, None]
    return len(tied) - (tied * ranks).max(axis=0).astype(np.intp)


def log_sum(logs: Floats) -> tuple[Floats, Floats]:
    """Finite (c, …) → ln Σ eˣ over the first axis (…), and each term's share of the sum (c, …)."""
    top = logs.max(axis=0)
    terms = np.exp(np.maximum(logs - top, NEGLIGIBLE_EXPONENT))
    total = terms.sum(axis=0)
    return top + np.log(total), terms / total


class RiskTable:
    """Compares the risks Σₖ costs[k, i] P(ωₖ|x) of m decisions, given `costs` (c, m).

    regrets      (c, m): the costs less the least of their row, which changes no comparison
    log_savings  (c, m, m): at [k, i, j], ln of what deciding i rather than j saves when the truth is k, or −∞
    """

    def __init__(self, costs: Floats) -> None:
        self.regrets: Floats = costs - costs.min(axis=1, keepdims=True)
        savings = costs[:, None, :] - costs[:, :, None]
        self.log_savings: Floats = np.log(savings, out=np.full_like(savings, -np.inf), where=savings > 0)

    def tied_for_least(self, log_odds: Floats, tolerance: float = TIE) -> Mask:
        """(c, n) scores less their largest → (m, n): the decisions that tie with the one of least risk."""
        risks = self.regrets.T @ np.exp(log_odds)
        tied: Mask = risks <= risks.min(axis=0) * (1 + 2 * TIE) + _UNDERFLOW
        close = np.flatnonzero(tied.sum(axis=0) > 1)
        if len(close):
            # Where the likely classes cannot tell two decisions apart, the unlikely ones do, however small.
            log_odds, best = log_odds[:, close], np.zeros(len(close), dtype=np.intp)
            for rival in range(1, len(risks)):
                saved, spent = self._balance(log_odds, best, rival)
                best[spent > saved] = rival
            for rival in range(len(risks)):
                saved, spent = self._balance(log_odds, best, rival)
                tied[rival, close] = saved <= spent + tolerance
        return tied

    def _balance(self, log_odds: Floats, chosen: Indices, rival: int) -> tuple[Floats, Floats]:
        """(n,) each: ln of what deciding `chosen` rather than `rival` saves, and ln of what it costs."""
        saved = np.logaddexp.reduce(log_odds + self.log_savings[:, chosen, rival])
        spent = np.logaddexp.reduce(log_odds + self.log_savings[:, rival, chosen])
        return saved, spent
