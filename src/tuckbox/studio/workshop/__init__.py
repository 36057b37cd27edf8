"""One game folder being edited, and the previews of its cards."""
