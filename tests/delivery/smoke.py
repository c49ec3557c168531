"""The app as users get it: bundled, and installed from a wheel and from a git URL.

It needs `scripts/bundle` first and downloads packages, so it runs only when named:
`scripts/test tests/delivery/smoke.py`. The git URL gives the last commit.
"""

import ast
import io
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import openpyxl
import pytest
import scipy.io
from PIL import Image

from gdgui import __version__
from gdgui.cli import linux
from gdgui.io.decks.deck import write_deck
from gdgui.io.images import image_from
from tests.delivery.desktop import CANVAS, PANEL, PATIENCE, Desktop, copied, differing, inked, share, tinted
from tests.scenes import FIRST, SECOND, worked_example

ROOT = Path(__file__).resolve().parents[2]
ROWS = [("x1", "x2", "class"), *[(*point, "první") for point in FIRST], *[(*point, "druhá") for point in SECOND]]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this")


def built(ending):
    (found,) = (ROOT / "dist").glob(f"gdgui-{__version__}-*{ending}")
    return found


def unpacked(folder):
    if sys.platform == "darwin":
        image = folder.with_name("image")
        subprocess.run(["hdiutil", "attach", built(".dmg"), "-mountpoint", image, "-nobrowse"], check=True)
        subprocess.run(["ditto", image / "gdgui.app", folder / "gdgui.app"], check=True)
        subprocess.run(["hdiutil", "detach", image, "-force"], check=True)
        subprocess.run(["codesign", "--verify", "--deep", folder / "gdgui.app"], check=True)
        return folder / "gdgui.app/Contents/MacOS/gdgui"
    shutil.unpack_archive(built(".zip" if sys.platform == "win32" else ".tar.xz"), folder)
    return folder / "gdgui" / ("gdgui-cli.exe" if sys.platform == "win32" else "gdgui")


def installed(folder, route):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": folder}))
    pip, source = [scripts / "python", "-m", "pip", "--quiet"], f"git+{ROOT.as_uri()}"
    if route == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        (source,) = folder.glob("*.whl")
    subprocess.run([*pip, "install", "--no-compile", source], check=True)
    return Path(shutil.which("gdgui", path=scripts))


@pytest.fixture(scope="module", params=["bundle", "wheel", "git-url"])
def program(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param) / "Jiří Novák"
    yield unpacked(folder) if request.param == "bundle" else installed(folder, request.param)
    shutil.rmtree(folder, ignore_errors=True)


class App:
    """Runs in a folder of its own, with nothing on PATH."""

    def __init__(self, program, folder):
        self.program, self.folder = program, folder
        kept = re.compile(r"XDG_\w+_HOME|HOME|LANGUAGE|SYSTEMROOT|WINDIR|USERPROFILE|(LOCAL)?APPDATA|TEMP|WINE\w+")
        self.environment = {name: value for name, value in os.environ.items() if kept.fullmatch(name)}
        self.environment["PATH"] = str(folder)

    def run(self, *words):
        done = subprocess.run(
            [self.program, *words], cwd=self.folder, env=self.environment, capture_output=True, timeout=PATIENCE
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    @contextmanager
    def window(self, display, *words, **variables):
        log, environment = self.folder / "stderr", {**self.environment, "DISPLAY": display, **variables}
        with log.open("w") as errors:
            process = subprocess.Popen([self.program, *words], cwd=self.folder, env=environment, stderr=errors)
        try:
            desktop = Desktop(display, process, self.folder)
            desktop.focus()
            yield desktop
        finally:
            process.kill()
            process.wait()
            print(log.read_text())
        assert "Traceback" not in log.read_text()


@pytest.fixture
def app(program, tmp_path):
    (tmp_path / "example.csv").write_text("\n".join(",".join(map(str, row)) for row in ROWS), encoding="utf-16")
    return App(program, tmp_path)


def test_it_has_every_resource(program):
    carried = next(program.parents[1].rglob("gdgui/resources"))
    names = [each.relative_to(ROOT) for folder in ("resources", "docs") for each in (ROOT / folder).rglob("*.*")]
    assert Path("resources/theme.qss") in names
    assert [name for name in names if not (carried.parent / name).is_file()] == []


@pytest.mark.parametrize("name", ["example.csv", "example.xlsx"])
def test_it_reports_on_a_table(app, name):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(app.folder / "example.xlsx")
    report = json.loads(app.run("report", name, "--json"))
    assert [(each["name"], each["mean"]) for each in report["classes"]] == [("první", [3, 6]), ("druhá", [3, -2])]
    assert report["error"]["bayes"] == pytest.approx(0.002073162281, abs=1e-7)


def test_it_has_the_parts_of_scipy_that_load_late(app):
    scipy.io.savemat(app.folder / "example.mat", {"X": FIRST + SECOND, "y": [[1]] * 4 + [[2]] * 4})
    report = json.loads(app.run("report", "example.mat", "--json", "--logistic", "--knn", "3", "--roc"))
    assert [each["mean"] for each in report["classes"]] == [[3, 6], [3, -2]]
    assert report["logistic"]["w"][1] > 0 and report["knn"]["k"] == 3
    app.run("export", "example.mat", "--knn", "3", "-o", "neighbours.png")


def test_the_bundle_leaves_out_nothing_that_the_source_imports(monkeypatch):
    """Most libraries are imported only when a feature is used, and the tests here cannot use every feature."""
    monkeypatch.syspath_prepend(ROOT / "packaging")
    from trimming import UNUSED_MODULES

    sources = [file for package in ("gdgui", "gdengine") for file in (ROOT / package).rglob("*.py")]
    nodes = [node for file in sources if file.name != "sklearn.py" for node in ast.walk(ast.parse(file.read_bytes()))]
    imports = {ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)}
    of_libraries = sorted(line for line in imports if re.match(r"\w+ (scipy|numpy|PIL|pyqtgraph|PySide6)\b", line))
    blocking = f"import sys; sys.modules.update(dict.fromkeys({UNUSED_MODULES}))"
    subprocess.run([sys.executable, "-"], input="\n".join([blocking, *of_libraries]), text=True, check=True)


def magenta(picture):
    return np.abs(np.asarray(picture, dtype=int)[..., :3] - (255, 0, 255)).max(axis=-1) < 10


def test_it_draws_a_jpeg_and_emphasis_on_a_slide_and_in_a_web_page(app):
    Image.new("RGB", (400, 300), "magenta").save(photograph := io.BytesIO(), "jpeg")
    slide = replace(worked_example(), text="A **bold** $x^2$", emphasis=True, image=image_from(photograph.getvalue()))
    write_deck(app.folder / "talk.gdeck", (slide, worked_example()))
    app.run("export", "talk.gdeck", "--scene", "1", "--slide", "-o", "slide.png")
    with Image.open(app.folder / "slide.png") as picture:
        assert share(magenta(picture.convert("RGB"))) > 0.05
    app.run("export", "talk.gdeck", "-o", "talk.html")
    page = (app.folder / "talk.html").read_text(encoding="utf-8")
    assert [each for each in ("<strong>bold</strong>", "<math", "<svg", "<script") if each not in page] == []


def test_it_exports_a_pdf_with_its_own_font(app):
    app.run("export", "example.csv", "-o", "figure.pdf")
    assert re.search(rb"/FontName */\S*Inter", (app.folder / "figure.pdf").read_bytes())
    app.run("export", "example.csv", "-o", "handout.pdf", "--handout")
    assert (app.folder / "handout.pdf").stat().st_size > 2 * (app.folder / "figure.pdf").stat().st_size


def test_it_exports_a_moving_picture(app):
    app.run("export", "example.csv", "-o", "sweep.gif", "--size", "320x240")
    with Image.open(app.folder / "sweep.gif") as picture:
        assert picture.n_frames > 5


@on_linux
def test_clicks_in_the_window_become_regions_and_formulas(app, xvfb):
    with app.window(xvfb) as desktop:
        desktop.until("empty canvas", lambda picture: share(tinted(picture[CANVAS])) < 0.2)
        desktop.click((400, 290), (460, 230), (460, 350), (520, 290))
        desktop.xdotool("key", "2")
        desktop.click((340, 550), (460, 490), (460, 610), (580, 550))

        def has_both_regions(picture):
            warmth = picture[CANVAS][..., 0] - picture[CANVAS][..., 2]
            return min(share(warmth > 10), share(warmth < -10)) > 0.1

        model = desktop.until("pair of regions", has_both_regions)[PANEL]
        desktop.xdotool("key", "alt+3")
        # The panel stays blank until its first step is typeset.
        desktop.until(
            "derivation", lambda now: share(differing(now[PANEL], model)) > 0.05 and share(inked(now[PANEL])) > 0.005
        )


@on_linux
def test_the_window_draws_three_features_with_opengl(app, xvfb):
    rng = np.random.default_rng(0)
    rows = [
        f"{x},{y},{z},{name}" for name, spread in (("a", 1), ("b", 3)) for x, y, z in rng.normal(0, spread, (40, 3))
    ]
    (app.folder / "space.csv").write_text("\n".join(["x,y,z,class", *rows]))
    words = ("space.csv", "--features", "x,y,z")

    def has_scene(picture):
        return share(tinted(picture[CANVAS])) > 0.05

    with app.window(xvfb, *words, QT_XCB_GL_INTEGRATION="none") as desktop:
        plain = desktop.until("scene without OpenGL", has_scene, still=2)[CANVAS]
    # When OpenGL fails, the app falls back silently to that very picture.
    with app.window(xvfb, *words, XDG_DATA_HOME=str(app.folder), XDG_STATE_HOME=str(app.folder)) as desktop:
        desktop.until("scene on OpenGL", lambda now: has_scene(now) and share(differing(now[CANVAS], plain)) > 0.002)


@on_linux
def test_the_window_pastes_an_svg_and_keeps_the_display_awake(app, xvfb, screen_saver):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><rect width="4" height="3" fill="#f0f"/></svg>'
    bus = os.environ["DBUS_SESSION_BUS_ADDRESS"]
    with copied(xvfb, drawing), app.window(xvfb, DBUS_SESSION_BUS_ADDRESS=bus) as desktop:
        desktop.xdotool("key", "ctrl+v")
        desktop.until("picture", lambda picture: share(magenta(picture)) > 0.02)
        assert not screen_saver
        desktop.focus()  # The progress dialog of a slow paste has taken it.
        desktop.xdotool("key", "F5")
        desktop.until("inhibited screen saver", lambda _: screen_saver, still=0)


@on_linux
def test_its_launcher_starts_it(app):
    app.run("--install-launcher")
    entry = Path(app.environment["XDG_DATA_HOME"], "applications/gdgui.desktop").read_text()
    command = re.search(r"^Exec=(.*) %f$", entry, re.MULTILINE)[1]
    assert str(app.program.parent) in command
    assert subprocess.check_output(f"{command} --version", shell=True, text=True).split() == ["gdgui", __version__]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has an installer")
def test_the_bundles_installer_opens_decks_upgrades_and_leaves_the_users_files(tmp_path, monkeypatch):
    """It installs for real, so it takes the association from any gdgui that this user has."""
    from tests.delivery import windows

    folder, deck = tmp_path / "Jiří Novák", tmp_path / "Jiří Novák" / "přednáška.gdeck"
    start_menu_entry = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/gdgui.lnk")

    def install():
        subprocess.run(f'"{built("-setup.exe")}" /S /D={folder}', check=True)  # NSIS wants the folder unquoted

    install()
    shutil.copy(ROOT / "resources/lecture.gdeck", deck)
    outdated = folder / "_internal/outdated.dll"
    outdated.touch()
    install()
    assert not outdated.exists() and start_menu_entry.exists()

    monkeypatch.delenv("QT_QPA_PLATFORM")
    os.startfile(deck)
    window = windows.until(lambda: windows.find_window(f"{deck.name} – gdgui"))
    try:
        assert subprocess.run(f'"{folder / "uninstall.exe"}" /S _?={folder}').returncode == 2  # not while it runs
    finally:
        windows.close_window(window)
    App(folder / "gdgui-cli.exe", tmp_path).run("export", deck, "--scene", "1", "-o", "figure.pdf")
    assert re.search(rb"/FontName */\S*Inter", (tmp_path / "figure.pdf").read_bytes())

    subprocess.run([folder / "uninstall.exe", "/S"], check=True)  # which goes on in a copy of itself
    windows.until(lambda: list(folder.iterdir()) == [deck])
    assert not start_menu_entry.exists() and windows.opening_command() is None


@on_linux
def test_the_bundle_carries_xcb_and_its_licences_but_no_unused_qt(tmp_path):
    folder = unpacked(tmp_path).parent
    names = {each.name for each in folder.rglob("*")}
    assert set(linux.XCB) - names == {"libxcb.so.1"}  # which belongs with the graphics driver
    assert {"LGPL-3.0.txt", "GPL-3.0.txt", "Python.txt", "Inter.txt", "calamine.txt", "resvg.txt", "gdgui.txt"} <= names
    licensed = {each.parent.name for each in (folder / "licences/packages").glob("*/*") if "LICEN" in each.name.upper()}
    assert {"numpy", "scipy", "wakepy", "jeepney", "markdown-it-py", "mdurl", "resvg_py"} <= licensed
    assert not [name for name in names if re.search("Qt6(Qml|Quick|Network)|libgtk|libstdc|libreadline", name)]
    shutil.rmtree(folder)
