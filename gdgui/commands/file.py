from gdgui.commands.export import EXPORTS
from gdgui.commands.table import Menu

MENU = Menu("file", "&File", EXPORTS)
