"""The importer of Tabletop Simulator's saves."""
