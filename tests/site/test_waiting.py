"""Held requests, and a whole class asking at once, on a real server."""

import socket
from concurrent.futures import ThreadPoolExecutor, wait

import psutil
import pytest

from tests.serving import Site, Visitor, wait_for

CLASS = 40


def pair(url):
    ann, bob = Visitor(url), Visitor(url)
    match = ann.start("four-in-a-row", mode="invite")
    bob.send_form(ann.invitation(match))
    return match, ann, bob


def listen(threads, visitor, match):
    """Whatever answers it within the client's patience was not the end of the wait."""
    address = f"{match}changes?after={visitor.revision(match)}&wait=30"
    held = threads.submit(visitor.twin().get, address, timeout=20)
    assert not wait([held], 0.3).done
    return held


def test_more_requests_can_be_held_than_there_are_threads_and_a_move_answers_them_all(site):
    match, ann, bob = pair(site.url)
    address = f"{match}changes?after={bob.revision(match)}&wait=30"
    with ThreadPoolExecutor(CLASS) as threads:
        held = [threads.submit(bob.twin().get, address, timeout=20) for _ in range(CLASS)]
        assert not wait(held, 0.5).done
        ann.send_form(match, move="D")
        assert all("Your turn" in one.result().text for one in held)


@pytest.mark.parametrize("query", ["after={}", "after={}&wait=1", "wait=1&after={}"])
def test_with_no_news_a_request_ends_empty(site, query):
    match, _, bob = pair(site.url)
    assert bob.get(f"{match}changes?{query.format(bob.revision(match))}").status_code == 204


def test_a_visitor_who_leaves_a_held_request_leaves_nothing_open(site):
    match, _, bob = pair(site.url)
    request = f"GET {match}changes?after={bob.revision(match)}&wait=30 HTTP/1.1\r\nHost: localhost"
    with socket.create_connection(("127.0.0.1", site.port)) as line:
        line.sendall(f"{request}\r\n\r\n".encode())
        ours = line.getsockname()

        def is_open():
            return ours in [one.raddr for one in psutil.Process(site.process.pid).net_connections()]

        wait_for(is_open)
    wait_for(lambda: not is_open(), 20)


@pytest.mark.slow
def test_a_move_in_one_process_wakes_another_and_stopping_lets_go(own_site):
    with Site(own_site.folder / "other") as other, ThreadPoolExecutor() as threads:
        other.environment = own_site.environment
        match, ann, bob = pair(own_site.start().url)
        bob.url = other.start().url
        for mover, waiter, move in ((ann, bob, "D"), (bob, ann, "E"), (ann, bob, "F")):
            held = listen(threads, waiter, match)
            mover.send_form(match, move=move)
            assert "Your turn" in held.result().text
        held = listen(threads, ann, match)
        own_site.stop()
        assert held.result().status_code == 204


def hint(visitor):
    return visitor.send_form(visitor.start("tetrominoes"), do="hint"), 'class="hint"'


def review(visitor):
    match = visitor.start("four-in-a-row", record="A B A B A B A")
    return visitor.get(f"{match}review/"), "Review"


def puzzle(visitor):
    return visitor.get("/games/four-in-a-row/puzzles/hard/"), "A puzzle"


def computers_move(visitor):
    match = visitor.start("hex", mode="computer", level="strongest", starter="2")
    return visitor.get(match), "Your turn"


def sheet(visitor):
    return visitor.get("/games/word-search/sheet.pdf"), "%PDF"


@pytest.mark.slow
@pytest.mark.parametrize("ask", [hint, review, puzzle, computers_move, sheet])
def test_a_whole_class_asking_together_is_served(site, ask):
    with ThreadPoolExecutor(CLASS) as threads:
        answers = list(threads.map(ask, [Visitor(site.url) for _ in range(CLASS)]))
    assert [response.status_code for response, _ in answers] == [200] * CLASS
    assert all(wanted.encode() in response.content for response, wanted in answers)
