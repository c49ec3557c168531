import pytest

from tests.pictures.cameras import Export, Screen
from tests.pictures.figure import HUGE, TINY


@pytest.fixture(autouse=True)
def always_prepared(prepared_app):
    """Every test here needs Qt."""


@pytest.fixture(scope="module", params=["screen", "svg", "pdf"])
def camera(request, tmp_path_factory):
    """Turns a scene into a picture."""
    camera = Screen() if request.param == "screen" else Export(f".{request.param}", tmp_path_factory.mktemp("fonts"))
    yield camera
    camera.close()


@pytest.fixture(params=[HUGE, TINY], ids=["near-1e9", "near-1e-9"])
def units(request):
    """The hard ones. What lands rightly in both does so in plain units too."""
    return request.param
