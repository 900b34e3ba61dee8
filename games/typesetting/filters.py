"""The template library "lettering"."""

from django import template

from games.typesetting import lettering

register = template.Library()
register.filter("composed", lettering.composed)
