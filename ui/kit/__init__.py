"""What every part of the window is made of: theme, lettering, widgets and dialogs."""
