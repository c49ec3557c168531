from dataclasses import replace

from gdgui.model.origin import IgnoredColumn, Origin
from tests.scenes import worked_example


def test_the_criterion_is_chosen_one_level_down_and_the_meters_follow(user, window):
    user.show(worked_example())
    panel = window.tabs.open("model").evidence
    (meters,) = panel.meters.blocks
    assert [meter.value for meter in meters.items if meter.chosen] == ["exact"]
    assert not panel.criterion.isVisible()
    user.push(panel.why.toggle)
    panel.criterion.setFocus()
    user.keys("Down", "Down")
    (meters,) = panel.meters.blocks
    assert (user.scene.problem.criterion, user.scene.analysis.case) == ("bic", 1)
    assert max(meters.items, key=lambda meter: meter.length).chosen
    assert "ΔBIC" in panel.numbers.text()
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.scene.analysis.case == 3


def test_many_ignored_columns_are_folded_away(user, window):
    ignored = tuple(IgnoredColumn(f"column {k}", "text") for k in range(150))
    user.show(replace(worked_example(), origin=Origin("species", ignored)))
    panel = window.tabs.open("model").origin
    assert "species" in panel.brief.text() and panel.height() < 100
    user.push(panel.ignored.toggle)
    assert "column 149" in panel.rest.text()
    user.show(replace(worked_example(), origin=Origin("species", ignored[:1])))
    assert "column 0" in panel.brief.text() and not panel.ignored.isVisible()
