from games.titles.blocks import CannotPrint


class TooTall(CannotPrint):
    pass


class NoPango(Exception):
    """WeasyPrint cannot run on this machine."""
