"""Two-device matches on loopback.

Arguments, if any, are the numbers of matches to try during printing.
"""

import asyncio
import contextlib
import random
import resource
import statistics
import sys
import tempfile
import time

import psutil

from games.rules import Referee
from games.titles.four_in_a_row.rules import RULES
from tests.benchmarks.wire import Device, Line
from tests.serving import Site, Visitor

SECONDS, BETWEEN_MOVES = 40, 10


def a_long_game():
    """Each match has its own moves and names, so that none is served from another's work."""
    while True:
        referee = Referee.start(RULES)
        for _ in range(30):
            moves = referee.legal_moves()
            after = map(referee.play, random.sample(moves, len(moves)))
            referee = next((one for one in after if not one.outcome), referee)
        if len(referee.steps) == 30:
            return [step.text for step in referee.steps]


class Pair:
    def __init__(self, site):
        first, second = Visitor(site.url), Visitor(site.url)
        match = first.start("four-in-a-row", mode="invite", name1=f"Ann {random.randrange(10**6)}")
        second.send_form(
            first.invitation(match), follow=False, name=f"Bo {random.randrange(10**6)}"
        )
        self.game = a_long_game()
        self.devices = [Device(site.port, visitor, match) for visitor in (first, second)]
        self.played, self.tasks = 0, {}
        self.arrived = asyncio.Event()
        first.close()
        second.close()

    def listen(self, device, after=0):
        async def for_ever():
            await asyncio.sleep(after)
            while True:
                if await device.ask_for_news(25) and device.seen == self.played:
                    self.arrived.set()

        self.tasks[device] = asyncio.create_task(for_ever())

    async def move(self):
        """How long it is until the other side has it."""
        mover, began = self.devices[self.played % 2], time.monotonic()
        self.tasks.pop(mover).cancel()
        mover.listening.close()
        self.arrived.clear()
        self.played += 1
        await mover.send(press=self.game[self.played - 1], seat=2 - self.played % 2, draft="")
        self.listen(mover)
        await self.arrived.wait()
        return time.monotonic() - began

    def close(self):
        for task in self.tasks.values():
            assert not task.done(), task.exception()
            task.cancel()
        for device in self.devices:
            device.close()


@contextlib.asynccontextmanager
async def seated(site, count):
    pairs = [Pair(site) for _ in range(count)]
    for device in (device for pair in pairs for device in pair.devices):
        await device.open()
    for pair in pairs:
        for device in pair.devices:
            pair.listen(device, random.random())
    await asyncio.sleep(1)
    yield pairs
    for pair in pairs:
        pair.close()


def cpu_seconds(site):
    return sum(psutil.Process(site.process.pid).cpu_times()[:2])


async def crowd(site, count, printing=False):
    times, pdfs = [], []

    async def play(pair):
        await asyncio.sleep(random.random() * BETWEEN_MOVES)
        while (now := time.monotonic()) < end:
            times.append(await pair.move())
            await asyncio.sleep(min(end, now + BETWEEN_MOVES) - time.monotonic())

    async def keep_printing(line):
        while printing and time.monotonic() < end:
            pdfs.append(len(await line.ask("/games/tetrominoes/sheet.pdf?copies=30")))

    async with seated(site, count) as pairs:
        end, cpu = time.monotonic() + SECONDS, cpu_seconds(site)
        await asyncio.gather(keep_printing(Line(site.port, Visitor(site.url))), *map(play, pairs))
        share = (cpu_seconds(site) - cpu) / (SECONDS + time.monotonic() - end)
        megabytes = psutil.Process(site.process.pid).memory_info().rss / 2**20
    cuts = [1000 * cut for cut in statistics.quantiles(times, n=100)]
    print(
        f"  {count} matches, {len(pdfs)} PDFs: p50 {cuts[49]:.0f} ms, p95 {cuts[94]:.0f} ms, "
        f"web CPU {share:.0%}, {megabytes:.0f} MB"
    )


async def cost_of_a_move(site):
    """Held requests are counted, since a move ends and renews them."""
    async with seated(site, 10) as pairs:
        cpu = cpu_seconds(site)
        for pair in pairs * 30:
            await pair.move()
        return 1000 * (cpu_seconds(site) - cpu) / 300


@contextlib.contextmanager
def serving():
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        site.start()
        # Until the engines have finished compiling.
        time.sleep(12)
        yield site


async def main(counts):
    with serving() as site:
        print(f"A move and an update: {await cost_of_a_move(site):.1f} ms of CPU")
        await crowd(site, 400)
    print("While printing")
    for count in counts:
        with serving() as site:
            await crowd(site, count, printing=True)


if __name__ == "__main__":
    random.seed(1)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    asyncio.run(main([int(count) for count in sys.argv[1:]] or [400]))
