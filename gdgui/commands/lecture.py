from gdgui.commands.table import Command, Menu

MENU = Menu("lecture", "&Lecture", (Command("present", "Present", print, ("F5",), icon="present", short="Present"),))
