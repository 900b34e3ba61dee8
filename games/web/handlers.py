"""The types of what a middleware and a view's decorator wrap."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponse]
AnyView = Callable[..., HttpResponseBase]
