"""Pictures that the table, the screens and paper all share."""
