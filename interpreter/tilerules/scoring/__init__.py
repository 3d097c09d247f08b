"""From a complete hand to yaku, totals and payments."""
