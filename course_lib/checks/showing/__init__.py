"""Shows verdicts: as HTML with their pictures and links, and as score sheets."""
