"""The ASGI application, with the data folder set up. It can hold a request until there is news."""

from paperplay import wsgi
from paperplay.front import Front

application = Front(wsgi.application)
