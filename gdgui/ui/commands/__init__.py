"""Every command, as a table: a module for each menu. Menus, buttons, keys and the finder come from it."""
