from gdgui.commands.table import Entry

CLIPBOARD: tuple[Entry, ...] = ()
