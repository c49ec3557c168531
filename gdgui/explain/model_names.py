"""What textbooks and libraries call a covariance model."""

from gdengine.estimation.covariance import CovarianceModel, Shared
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP, number


def _simplest(model: CovarianceModel) -> CovarianceModel:
    """The same model in its simplest case: with S = 1, case 3 is case 2."""
    return Shared(diagonal=model.diagonal) if not model.shared and model.shrink == 1 else model


def _is_spherical(model: CovarianceModel) -> bool:
    return model.spherical or (model.shared and model.shrink == 1)


def model_name(model: CovarianceModel) -> str:
    """Nearest mean, LDA, diagonal LDA, QDA or naive Bayes, and whether it is regularised."""
    if _is_spherical(model):
        return tr("nearest mean")
    model = _simplest(model)
    if model.is_plain:
        return "LDA" if model.shared else "QDA"
    if model.diagonal < 1:
        return tr("regularised LDA") if model.shared else tr("regularised QDA")
    if model.shrink:
        return tr("regularised diagonal LDA") if model.shared else tr("regularised naive Bayes")
    return tr("diagonal LDA") if model.shared else tr("naive Bayes")


def name_in_use(analysis: Analysis) -> str:
    """The name of an analysis's model. With unequal priors or with losses the nearest mean need not win."""
    model = analysis.covariance_model
    if _is_spherical(model) and analysis.members:
        if analysis.problem.losses is not None:
            return tr("nearest mean with losses")
        if analysis.priors.min() < analysis.priors.max():
            return tr("nearest mean with priors")
    return model_name(model)


def settings_text(model: CovarianceModel) -> str:
    """The settings that are not 0, as in "S = 0.25, G = 1"."""
    settings = {"S": model.shrink, "G": model.diagonal}
    return ", ".join(f"{letter}{NBSP}={NBSP}{number(value)}" for letter, value in settings.items() if value)
