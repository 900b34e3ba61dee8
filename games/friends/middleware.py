from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from games.visitors.knowing import cookie_of
from games.web.handlers import Handler


def keep_counts_private(get_response: Handler) -> Handler:
    """Any page's header may count a visitor's turns, so no cache may give it to someone else."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_a_page = response.get("Content-Type", "").startswith("text/html")
        if is_a_page and "Cache-Control" not in response and cookie_of(request):
            patch_cache_control(response, private=True, no_cache=True)
        return response

    return middleware
