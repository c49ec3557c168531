"""The former place of `ChartView`."""

from gdgui.ui.widgets.chart import ChartView

__all__ = ["ChartView"]
