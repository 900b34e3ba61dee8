class CannotPrint(Exception):
    """This sheet cannot be made as asked. The message says why, and what to change."""


class TooTall(CannotPrint):
    pass


class NoPango(Exception):
    """WeasyPrint cannot run on this machine."""
