"""Picture telephone: a phrase is drawn, described and drawn again, from hand to hand."""
