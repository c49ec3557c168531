from tests.scenes import worked_example


def test_the_criterion_is_chosen_one_level_down_and_the_meters_follow(user, window):
    user.show(worked_example())
    panel = window.tabs.open("model").evidence
    (meters,) = panel.meters.blocks
    assert [meter.value for meter in meters.items if meter.chosen] == ["exact"]
    assert not panel.criterion.isVisible()
    user.push(panel.why.toggle)
    panel.criterion.setFocus()
    user.keys("End")
    (meters,) = panel.meters.blocks
    assert (user.scene.problem.criterion, user.scene.analysis.case) == ("bic", 1)
    assert max(meters.items, key=lambda meter: meter.length).chosen
    assert "ΔBIC" in panel.numbers.text()
    user.keys("Ctrl+Z")
    assert user.scene.analysis.case == 3
