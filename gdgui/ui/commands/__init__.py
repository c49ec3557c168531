"""Every command, as a table: a module for each menu. Menus, buttons, keys and Help all come from it."""
