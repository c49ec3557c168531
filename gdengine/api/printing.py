"""The error with which a model prints itself. Consoles and debuggers print unasked, so it must come soon."""

from gdengine.error import basis_of, errors_of, headline_is_quick, headline_of, needs_left_out, rough_headline_of
from gdengine.problem.analysis import Analysis

_MOST_LEFT_OUT = 20_000  # points × features, for which each point is also judged without itself
_MOST_SAMPLED = 2_000  # classes² × features, for which an error is estimated


def error_in_words(analysis: Analysis) -> str:
    """The headline error, or nothing for a single class or for very many given Gaussians."""
    if len(analysis.active) < 2:
        return ""
    return _counted(analysis) if basis_of(analysis) == "training" else _computed(analysis)


def _counted(analysis: Analysis) -> str:
    errors = errors_of(analysis)
    counts = errors.counts
    assert counts
    parts = [f"{counts.wrong} of {counts.total} training points wrong"]
    is_small = counts.total * analysis.problem.dimension <= _MOST_LEFT_OUT
    if needs_left_out(analysis) and is_small and errors.left_out:
        parts.append(f"{errors.left_out.wrong} if left out")
    if counts.rejected:
        parts.append(f"{counts.rejected} rejected")
    return ", ".join(parts)


def _computed(analysis: Analysis) -> str:
    if len(analysis.active) ** 2 * analysis.problem.dimension > _MOST_SAMPLED:
        return ""
    found = headline_of(analysis) if headline_is_quick(analysis) else rough_headline_of(analysis)
    assert found
    text = f"{'error' if analysis.is_given else 'true error'} {found.error:.3g}"
    if found.uncertainty > found.error / 1000:  # The uncertainty reaches the digits that are shown.
        text += f" ± {found.uncertainty:.1g}"
    return text + (f", {found.rejected:.3g} rejected" if found.rejected else "")
