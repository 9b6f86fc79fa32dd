"""The longer steps of revision 0003. Like it, they import no `Table` and no stored type."""
