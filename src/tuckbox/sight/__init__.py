"""Who may know what. The only way from a table's state to a viewer."""
