"""The least that the site's pages need."""

import json
from pathlib import Path

from csp.constants import SELF

from games.offline.device import APPS
from games.web.policy import POLICY

DATA_DIR = Path(__file__).parents[3]
SITE = json.loads((DATA_DIR / "site.json").read_text())

ON_DEVICE = True
SECRET_KEY = "Nothing that a device signs is believed."
ALLOWED_HOSTS = ["*"]
PUBLIC_URL = NETWORK_URL = ""

INSTALLED_APPS = [
    "games.offline.device.apps.Rooms" if name == "rooms" else f"games.{name}" for name in APPS
]
MIDDLEWARE = [
    "csp.middleware.CSPMiddleware",
    "django.middleware.common.CommonMiddleware",
    "games.web.zones.in_the_visitors_time",
]
ROOT_URLCONF = "games.offline.device.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [DATA_DIR / "templates"],
        "OPTIONS": {
            "libraries": {"static": "games.offline.device.static"},
            "context_processors": [
                "django.template.context_processors.request",
                "games.catalogue.context.site",
            ],
        },
    }
]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"
# The shell shows every page in a frame.
CONTENT_SECURITY_POLICY = {"DIRECTIVES": {**POLICY, "frame-ancestors": [SELF]}}
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "loggers": {"django": {"handlers": ["console"], "level": "ERROR"}},
}
