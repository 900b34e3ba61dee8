"""The game that an address names."""

from django.shortcuts import get_object_or_404

from games.catalogue.models import Game


def published_game(slug: str) -> Game:
    """The only way that a public route finds a game, so that a draft is invisible on all."""
    return get_object_or_404(Game.objects.published(), slug=slug)
