"""Widgets that panels, dialogs and menus share."""
