from gdgui.commands.table import Command, Entry

EXPORTS: tuple[Entry, ...] = (Command("export", "&Export Figure…", print, ("Ctrl+E",), icon="export", short="Export"),)
