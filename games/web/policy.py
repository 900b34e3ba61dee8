"""What a page may load, on the site and on a device. Settings import this."""

from csp.constants import NONCE, NONE, SELF

POLICY = {
    "default-src": [SELF],
    "style-src": [SELF, NONCE],
    "base-uri": [NONE],
    "object-src": [NONE],
    "form-action": [SELF],
    "frame-ancestors": [NONE],
}
