"""What the importers of whole tables share."""
