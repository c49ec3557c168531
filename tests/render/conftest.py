import pytest


@pytest.fixture(autouse=True)
def always_prepared(prepared_app):
    """Every test here needs Qt."""
