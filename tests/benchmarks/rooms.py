"""Five rooms of forty in a quiz, on loopback: is any answer lost, and how soon is a reveal seen?"""

import asyncio
import json
import random
import resource
import statistics
import time

from bs4 import BeautifulSoup

from tests.benchmarks.live import seated, serving
from tests.benchmarks.wire import Device, Line
from tests.pages import TYPED_ANSWERS
from tests.serving import Visitor

ROOMS, GUESTS, QUESTIONS, SECONDS_TO_ANSWER = 5, 40, 5, 5
CROWD_PAUSE = 0.5


class Quiz:
    """Each guest holds a request on the match and another on the room, as their page does."""

    def __init__(self, site, game="team-trivia"):
        self.leader, guests = Visitor(site.url), [Visitor(site.url) for _ in range(GUESTS)]
        self.room = self.leader.send_form("/rooms/", follow=False).headers["Location"]
        for number, guest in enumerate(guests):
            guest.send_form(self.room, name=f"Guest {number}").raise_for_status()
        form = self.leader.get(f"{self.room}next/?way=together&game={game}").text
        page = BeautifulSoup(form, "html.parser")
        fields = {one["name"]: one["value"] for one in page.select("#next [type=hidden]")}
        for option in page.select(f'[name=trivia_list] :-soup-contains("{TYPED_ANSWERS}")'):
            fields["trivia_list"] = option.get("value")
        started = self.leader.send_form(f"{self.room}next/", follow=False, **fields)
        self.match = started.headers["Location"]
        self.host = Device(site.port, self.leader, self.match)
        self.devices = [Device(site.port, guest, self.match) for guest in guests]
        self.lines = [Line(site.port, guest) for guest in guests]
        self.tasks, self.news = [], asyncio.Condition()
        for guest in guests:
            guest.close()

    async def open(self):
        for device in (self.host, *self.devices):
            await device.open()
        self.tasks = [
            *(asyncio.create_task(self.listen(one)) for one in (self.host, *self.devices)),
            *(asyncio.create_task(self.follow(line)) for line in self.lines),
        ]

    async def listen(self, device):
        while True:
            page = await device.ask_for_news(25)
            async with self.news:
                self.news.notify_all()
            await asyncio.sleep(CROWD_PAUSE if b"data-busy" in page else 0)

    async def follow(self, line):
        revision = -1
        while True:
            if news := await line.ask(f"{self.room}changes?after={revision}&wait=20"):
                revision = json.loads(news)["revision"]

    async def lead(self, move):
        """How long it is until every guest has it."""
        began = time.monotonic()
        # A page lets go of its held request while it sends.
        self.tasks[0].cancel()
        self.host.listening.close()
        await self.host.send(move=move, seat=1)
        self.tasks[0] = asyncio.create_task(self.listen(self.host))
        async with self.news:
            await self.news.wait_for(
                lambda: all(one.seen >= self.host.seen for one in self.devices)
            )
        return time.monotonic() - began

    async def answer(self, question):
        async def one(device, number):
            await asyncio.sleep(random.random() * SECONDS_TO_ANSWER)
            began = time.monotonic()
            await device.send(move=f"say Q{question}G{number}")
            return time.monotonic() - began

        return await asyncio.gather(*(one(device, n) for n, device in enumerate(self.devices)))

    def answers_kept(self):
        self.leader.send_form(self.match, move="end", seat=1)
        return len({line for line in self.leader.moves(self.match) if "SAY Q" in line})

    def close(self):
        for task in self.tasks:
            assert not task.done(), task.exception()
            task.cancel()


async def main():
    with serving() as site:
        async with seated(site, 1) as (pair,):
            lone = statistics.median([await pair.move() for _ in range(30)])
        quizzes = [Quiz(site) for _ in range(ROOMS)]
        for quiz in quizzes:
            await quiz.open()
        answers, reveals = [], []
        for question in range(QUESTIONS):
            for quiz in quizzes:
                await quiz.lead("next")
            for taken in await asyncio.gather(*(quiz.answer(question) for quiz in quizzes)):
                answers += taken
            for quiz in quizzes:
                await asyncio.sleep(2)
                reveals.append(await quiz.lead("reveal"))
        for quiz in quizzes:
            quiz.close()
        kept = sum(quiz.answers_kept() for quiz in quizzes)
    cuts, reveal = statistics.quantiles(answers, n=100), statistics.median(reveals)
    print(f"{kept} of {len(answers)} answers kept: p50 {cuts[49]:.3f} s, p95 {cuts[94]:.3f} s")
    print(
        f"A reveal: {reveal:.3f} s, and {max(reveals):.3f} s at worst. "
        f"The median is {reveal / lone:.1f} times a lone move’s {lone:.3f} s"
    )


if __name__ == "__main__":
    random.seed(1)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    asyncio.run(main())
