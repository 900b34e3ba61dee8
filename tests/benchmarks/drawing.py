"""A move in one match, on a quiet site and while forty people play Draw and guess in another."""

import asyncio
import random
import re
import statistics

from tests.benchmarks.live import seated, serving
from tests.benchmarks.rooms import Quiz

BETWEEN_STROKES, BETWEEN_GUESSES = 0.7, 10


async def median_move(pair):
    times = []
    for _ in range(14):
        await asyncio.sleep(0.3 + 0.5 * random.random())
        times.append(await pair.move())
    return statistics.median(times)


async def draw(device, prefix):
    for stroke in range(1000):
        await asyncio.sleep(BETWEEN_STROKES)
        await device.send(move=f"{prefix} {stroke}+0{''.join(random.choices('ABCDEFGH', k=30))}")


async def guess(device):
    while True:
        await asyncio.sleep(2 * BETWEEN_GUESSES * random.random())
        await device.send(move=f"say wrong{random.randrange(10**6)}")


async def main():
    with serving() as site:
        async with seated(site, 1) as (pair,):
            quiet = await median_move(pair)
            party = Quiz(site, "draw-and-guess")
            await party.open()
            await party.lead("next")
            pages = {one: await one.sending.ask(party.match) for one in party.devices}
            pads = {one: re.search(rb'value="(DRAW \d+)"', page) for one, page in pages.items()}
            artist = next(one for one in pads if pads[one])
            party.tasks += [
                asyncio.create_task(draw(artist, pads[artist][1].decode())),
                *(asyncio.create_task(guess(one)) for one in pads if not pads[one]),
            ]
            busy = await median_move(pair)
            party.close()
    print(f"{quiet:.3f} s alone, and {busy:.3f} s beside them: {busy / quiet:.1f} times")


if __name__ == "__main__":
    random.seed(1)
    asyncio.run(main())
