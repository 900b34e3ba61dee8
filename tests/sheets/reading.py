"""What a sheet says, whatever its layout."""

from dataclasses import fields, is_dataclass

_CONTENT = {"text", "items", "head", "rows", "description", "label", "captions"}
_HOLDERS = {"blocks", "answers", "script", "picture", "pictures", "spots"}


def content_of(part):
    """A sheet's words and what its pictures show, without sizes or places, which may improve."""
    if isinstance(part, tuple):
        return [word for one in part for word in content_of(one)]
    if not is_dataclass(part):
        return [part]
    names = [field.name for field in fields(part) if field.name in _CONTENT | _HOLDERS]
    return [word for name in names for word in content_of(getattr(part, name))]
