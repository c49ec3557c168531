from tests.pictures.conftest import camera
from tests.ui.conftest import always_prepared, patient, user, window

__all__ = ["always_prepared", "camera", "patient", "user", "window"]
