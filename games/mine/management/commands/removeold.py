from games.mine import clearing
from games.mine.management.removing import Removing


class Command(Removing):
    help = "Delete everything of visitors' that has gone unused for a while."

    def remove(self, days: int, dry_run: bool) -> list[str]:
        return list(map(str, clearing.unused_for(days))) if dry_run else clearing.clear_out(days)
