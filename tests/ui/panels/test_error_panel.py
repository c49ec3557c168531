import numpy as np

from tests.scenes import given_scene, point_scene, random_scene, worked_example


def words(text):
    return " ".join(text.split())


def test_the_models_own_error_is_one_level_down(user, window):
    user.show(worked_example())
    panel = window.tabs.open("error")
    assert "Wrong 0 of 8" in words(panel.text()) and "0.2073" not in panel.text()
    assert not panel.if_true.isVisible()
    user.push(panel.sections["if_true"].toggle)
    assert "Probability of error 0.2073 %" in words(panel.if_true.text())
    user.run("source_given")
    assert "Probability of error 0.2073 %" in words(panel.text())
    assert not panel.sections["if_true"].isVisible()


def test_the_count_follows_a_drag_among_many_classes(user, window):
    corners = np.array([(0, 0), (1, 0), (0, 1), (1, 1)], dtype=float)
    user.show(point_scene(*(corners + offset for offset in 6 * corners), case=1))
    panel = window.tabs.open("error")
    assert window.bar.verdict.text().endswith("0 of 16 points wrong")
    user.press((0, 0))
    for x in (2, 4, 6.5):
        user.move((x, 0.5))
    assert window.editing.document.in_gesture
    assert window.bar.verdict.text().endswith("1 of 16 points wrong")
    assert "Wrong 1 of 16" in words(panel.first.text())
    user.release((6.5, 0.5))


def test_a_stale_error_is_never_shown(user, window, qtbot):
    user.show(
        given_scene(*((each.gaussian.mean, each.gaussian.covariance) for each in random_scene(1).analysis.members))
    )
    panel = window.tabs.open("error")
    qtbot.waitUntil(lambda: "%" in window.bar.verdict.text() and "%" in panel.first.text(), timeout=20_000)
    window.commands.actions["case_1"].trigger()
    assert window.bar.verdict.text().endswith("error …")
    assert "Probability of error …" in words(panel.text())
    qtbot.waitUntil(lambda: "…" not in panel.text(), timeout=20_000)


def test_a_class_that_is_never_decided_is_pointed_out(user, window, qtbot):
    rng = np.random.default_rng(0)
    user.show(point_scene(rng.normal(size=(200, 2)), rng.normal(size=(5, 2)), case=1, priors="counts"))
    assert window.bar.verdict.text().endswith("never decided: ω₂")
    qtbot.waitUntil(lambda: "ω₂ is never decided" in window.tabs.open("model").text(), timeout=20_000)
    assert "ω₂ is never decided" in window.tabs.open("error").text()
