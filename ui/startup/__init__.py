"""Starting Qt, loading ahead of need, and the desktop's launcher."""
