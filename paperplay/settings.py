"""Settings. Those that a host may change come from the environment: see docs/deployment.md."""

import os
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from django.core.exceptions import ImproperlyConfigured

from games.web.policy import POLICY
from paperplay import data_folder

# Lets the source write `ModelAdmin[Game]` and the like.
django_stubs_ext.monkeypatch()

_env = environ.Env()
_package = Path(__file__).resolve().parent
# A wheel holds templates/ and static/ inside the package. A checkout has them beside it.
_root = _package if (_package / "templates").is_dir() else _package.parent

DATA_DIR = data_folder.open_folder()
FONTS_DIR = _root / "static" / "fonts"
SECRET_KEY = _env.str("PAPERPLAY_SECRET_KEY", "") or data_folder.secret_key(DATA_DIR)
DEBUG = False
# Compiled search code is kept with the data, never beside the installed package.
os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "compiled"))

PUBLIC_URL: str = _env.str("PAPERPLAY_PUBLIC_URL", "").strip().rstrip("/")
TRUSTED_PROXY: str = _env.str("PAPERPLAY_TRUSTED_PROXY", "").strip() or "127.0.0.1"
NETWORK_URL = ""
"""Set by `paperplay serve` when other devices can reach it."""

ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    _public = urlsplit(PUBLIC_URL)
    if _public.scheme not in ("http", "https") or not _public.hostname or _public.path:
        raise ImproperlyConfigured(
            f"PAPERPLAY_PUBLIC_URL is {PUBLIC_URL!r}. "
            "It must be an address with no path, like https://games.example.org."
        )
    ALLOWED_HOSTS.append(f"[{_public.hostname}]" if ":" in _public.hostname else _public.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    # They ask for HSTS on every name under this one, and for good. Those are not ours to bind.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "paperplay.apps.SiteConfig",
    "paperplay.apps.HostAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "games.visitors",
    "games.catalogue",
    "games.material",
    "games.sheets",
    "games.play",
    "games.packs",
    "games.rooms",
    "games.friends",
    "games.mine",
]

MIDDLEWARE = [
    "games.play.views.holding.hold_quiet_requests",
    "paperplay.middleware.explain_an_untrusted_proxy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "paperplay.upkeep.restoring.pause_meanwhile",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "paperplay.middleware.RefuseBadRequests",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "games.web.zones.in_the_visitors_time",
    "games.friends.middleware.keep_counts_private",
    "games.catalogue.middleware.FollowOldAddresses",
]

ROOT_URLCONF = "paperplay.urls"
WSGI_APPLICATION = "paperplay.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_root / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "libraries": {"lettering": "games.typesetting.filters"},
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.catalogue.context.site",
            ],
        },
    }
]

_database_url = _env.str("DATABASE_URL", "").strip()
if _database_url and not _database_url.startswith(("postgres://", "postgresql://")):
    raise ImproperlyConfigured("DATABASE_URL must start with postgresql://, or be left unset.")
if _database_url and not find_spec("psycopg"):
    raise ImproperlyConfigured('DATABASE_URL needs a driver. Run: pip install "psycopg[binary]"')
_sqlite = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "paperplay.sqlite3",
    "OPTIONS": {
        # With deferred transactions, a third of concurrent moves fail as "database is locked".
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # What is deleted is overwritten, so that it is in no later backup.
        "init_command": "PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
    },
}
DATABASES = {
    "default": {
        **(_env.db_url_config(_database_url) if _database_url else _sqlite),
        # A new PostgreSQL connection costs far more than the poll that it would serve.
        "CONN_MAX_AGE": 600,
        "CONN_HEALTH_CHECKS": True,
    }
}
if _database_url:
    # So that a restore can tell whether a server is using the database.
    DATABASES["default"].setdefault("OPTIONS", {})["application_name"] = "paperplay"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_root / "static"]
STORAGES = {"staticfiles": {"BACKEND": "paperplay.static_files.Storage"}}
WHITENOISE_USE_FINDERS = True

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

# A list of 5 MB makes a round trip through its preview page, and grows as it is encoded.
DATA_UPLOAD_MAX_MEMORY_SIZE = 20_000_000
CSRF_FAILURE_VIEW = "paperplay.errors.expired_form"
CONTENT_SECURITY_POLICY = {"DIRECTIVES": POLICY}

LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
LOGOUT_REDIRECT_URL = "home"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
# Both together, so that one child's guesses do not lock out a whole school behind one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_CALLABLE = "paperplay.errors.locked_out"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"tokens": {"()": "paperplay.logs.HideTokens"}},
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["tokens"]},
        "hosts": {"class": "paperplay.logs.ForTheHost", "level": "ERROR", "filters": ["tokens"]},
    },
    "root": {"handlers": ["console", "hosts"], "level": "WARNING"},
    "loggers": {
        # A refused move or a mistyped address is no news to the host.
        "django": {"level": "ERROR"},
        "uvicorn": {"level": "ERROR"},
    },
}

# Named here so that playing imports no process machinery, which a browser lacks.
WORKER = "games.web.worker.Worker"
ON_DEVICE = False
"""True in a browser that has no signal. See games/offline/device."""
