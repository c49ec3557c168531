import pytest


@pytest.fixture(autouse=True)
def stop_presenting(window):
    yield
    window.presenting.presentation.stop()
