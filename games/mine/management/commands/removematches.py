from games.mine import clearing
from games.mine.management.removing import Removing


class Command(Removing):
    help = "Delete matches that nobody has played in for a while."

    def remove(self, days: int, dry_run: bool) -> list[str]:
        old = clearing.matches_unplayed_for(days)
        count = str(old)
        if not dry_run:
            old.delete()
        return [count]
