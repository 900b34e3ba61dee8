"""Why a nonogram's step follows. Squares are counted along their line, from 1."""

from collections.abc import Iterator

from games.puzzles.engine import Reason, Trace, value_of, values_in
from games.rules.wording import listed, sentence
from games.titles.nonogram.lines import BLANK, SHADED, Line, Ways

DOWN = 2
"""A row has lanes 0 and 1 for its traces, and a column has this and the next."""

_MOST_NAMED = 3
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def finished(line: Line) -> Reason:
    if not line.runs:
        return Reason(f"The clue for {line.name} is 0, so all of its squares are empty.")
    return Reason(f"The whole clue for {line.name} is shaded, so its other squares are empty.")


def overlap(found: Ways, line: Line, number: int) -> Reason:
    run, starts = line.runs[number], values_in(found.starts[number])
    if sum(line.runs) + len(line.runs) - 1 == len(line.cells):
        return _exact_fit(found, line)
    first, last = (_stretch(line, start, run) for start in (starts[0], starts[-1]))
    if first == last:
        lands = f"lands on {first} both times, so that is its place"
    else:
        lands = f"covers {first}, then {last}. Anywhere between, it covers the overlap"
    words = f"{_pushing(line)} {sentence(f'{_run(line, number)} {lands}')}"
    return Reason(words, traces=_pushed(found, line, number))


def _exact_fit(found: Ways, line: Line) -> Reason:
    size = len(line.cells)
    if not line.runs[1:]:
        return Reason(f"The run of {size} is as long as {line.name}, so it fills it.")
    lying = zip(map(value_of, found.starts), line.runs, strict=True)
    shaded = {at for start, run in lying for at in range(start, start + run)}
    return Reason(
        f"The runs {'+'.join(map(str, line.runs))}, with one gap after each but the last, take all "
        f"{size} squares. They have no room to move.",
        [(cell, SHADED if at in shaded else BLANK) for at, cell in enumerate(line.cells, 1)],
    )


def whole_run(found: Ways, line: Line, number: int) -> Reason:
    run = line.runs[number]
    start = value_of(found.starts[number])
    where = _stretch(line, start, run)
    ends = listed(_stretch(line, at) for at in (start - 1, start + run) if found.unknown >> at & 1)
    ending = f"It cannot grow, so cross off {ends}."
    if run == max(line.runs):
        return Reason(f"{where} is a run of {run}, and the clue has none longer. {ending}")
    stays = sentence(f"{_run(line, number)} lands on {where} both times")
    return Reason(f"{_pushing(line)} {stays} {ending}", traces=_pushed(found, line, number))


def out_of_reach(found: Ways, line: Line, cross: int) -> Reason:
    squares = _block(cross, values_in(cross)[0])
    where = _stretch(line, squares[0], len(squares))
    return Reason(
        f"{_pushing(line)} A run can only lie between its two places, so none can reach {where}.",
        [(line.cells[at - 1], BLANK) for at in squares],
        traces=_pushed(found, line),
    )


def every_way(found: Ways, line: Line, shade: int, cross: int) -> Reason:
    """One square at a time, and those with a plain reason first."""
    for at in values_in(cross):
        if reason := next(_why_empty(found, line, at), None):
            return reason
    for at in values_in(shade):
        if reason := next(_why_shaded(found, line, at), None):
            return reason
    trials = [(_if_shaded(found, line, at), at, BLANK) for at in values_in(cross)]
    trials += [(_if_empty(found, line, at), at, SHADED) for at in values_in(shade)]
    words, at, mask = next((trial for trial in trials if trial[0]), trials[0])
    words = words or (
        f"Suppose that {_stretch(line, at)} is {'empty' if mask == SHADED else 'shaded'}. The runs "
        "could then not fit in order, with gaps between them, and cover every shaded square."
    )
    return Reason(words, [(line.cells[at - 1], mask)], traces=_pushed(found, line))


def _if_shaded(found: Ways, line: Line, at: int) -> str:
    """What would go wrong, if that can be put in a few words."""
    name, joined = _stretch(line, at), _block(found.shaded | 1 << at, at)
    if len(joined) > 1 and not _reaching(found, line, *joined):
        return (
            f"Shading {name} would put {_stretch(line, joined[0], len(joined))} in one run. "
            f"{_none_reaches(found, line, joined)} So cross off {name}."
        )
    space, touched, stranded = _block(found.unknown | found.shaded, at), set(), set()
    for number, (starts, run) in enumerate(zip(found.starts, line.runs, strict=True)):
        first = max(values_in(starts)[0], space[0], at - run + 1)
        for start in range(first, min(value_of(starts), space[-1] - run + 1, at) + 1):
            if ends := [one for one in (start - 1, start + run) if found.shaded >> one & 1]:
                touched.add(ends[0])
            elif left := _stranded(found, line, number, start):
                stranded.add(left[0])
            else:
                return ""
    troubles = []
    if touched:
        troubles.append(f"join {_any_of(line, touched)} and be too long")
    if stranded:
        troubles.append(f"leave no run that could cover {_any_of(line, stranded)}")
    if not troubles or len(touched) + len(stranded) > _MOST_NAMED:
        return ""
    lengths = listed(_reaching(found, line, at), "or")
    return (
        f"However the runs slide, only a run of {lengths} can reach {name}. Lying there, it would "
        f"{', or '.join(troubles)}."
    )


def _none_reaches(found: Ways, line: Line, joined: range) -> str:
    back, on = ("left", "right") if line.name.startswith("row") else ("up", "down")
    misses = []
    for number, (starts, run) in enumerate(zip(found.starts, line.runs, strict=True)):
        first, last = values_in(starts)[0], value_of(starts) + run - 1
        if run >= len(joined):
            way, end = (on, last) if last < joined[-1] else (back, first)
            misses.append((max(joined[-1] - last, first - joined[0]), number, way, end))
    if not misses:
        return "The clue has no run so long."
    _, number, way, end = min(misses)
    return (
        f"The nearest that is long enough is {_run(line, number)}. Pushed fully {way}, leaving "
        f"room for the others, it stops at {_stretch(line, end)}."
    )


def _stranded(found: Ways, line: Line, number: int, start: int) -> list[int]:
    """The shaded squares that no run could cover, if this one began here."""
    end = start + line.runs[number]
    covered = set(range(start, end))
    for other, (starts, run) in enumerate(zip(found.starts, line.runs, strict=True)):
        for one in values_in(starts):
            if (other < number and one + run < start) or (other > number and one > end):
                covered.update(range(one, one + run))
    return [at for at in values_in(found.shaded) if at not in covered]


def _if_empty(found: Ways, line: Line, at: int) -> str:
    """The few places for the run that covers a shaded square nearby, if all take this one in."""
    for block in _blocks_near(found, at):
        places = {
            range(start, start + run)
            for starts, run in zip(found.starts, line.runs, strict=True)
            for start in values_in(starts)
            if start <= block[0] < start + run
        }
        if len(places) <= _MOST_NAMED and all(at in place for place in places):
            lying = sorted((place[0], len(place)) for place in places)
            return (
                f"To leave room for the others, the run through {_stretch(line, block[0])} must be "
                f"{listed((_stretch(line, *one) for one in lying), 'or')}. That always covers "
                f"{_stretch(line, at)}."
            )
    return ""


def _any_of(line: Line, squares: set[int]) -> str:
    return listed((_stretch(line, at) for at in sorted(squares)), "or")


def _why_empty(found: Ways, line: Line, at: int) -> Iterator[Reason]:
    if not (lengths := _reaching(found, line, at)):
        return
    gap, joined = _block(found.unknown | found.shaded, at), _block(found.shaded | 1 << at, at)
    name, keep, traces = _stretch(line, at), [(line.cells[at - 1], BLANK)], _pushed(found, line)
    only = f"However the runs slide, only a run of {listed(lengths, 'or')} can reach"
    if len(gap) < lengths[0]:
        words = f"{only} {name}. The space there is too short, with room for just {len(gap)}."
        yield Reason(words, [(line.cells[one - 1], BLANK) for one in gap], traces=traces)
    for block in _blocks_near(found, at):
        lengths = _reaching(found, line, *block)
        if lengths and block[0] in joined and len(joined) > lengths[-1]:
            where = _stretch(line, block[0], len(block))
            words = (
                f"However the runs slide, {where} is in a run of {listed(lengths, 'or')}. Shading "
                f"{name} would make it {len(joined)} long."
            )
            yield Reason(words, keep, traces=traces)


def _why_shaded(found: Ways, line: Line, at: int) -> Iterator[Reason]:
    space = _block(found.unknown | found.shaded, at)
    for block in _blocks_near(found, at):
        lengths = _reaching(found, line, *block)
        room = at - space[0] if block[0] < at else space[-1] - at
        if lengths and room < lengths[0]:
            words = (
                f"However the runs slide, {_stretch(line, block[0], len(block))} is in a run of "
                f"{listed(lengths, 'or')}. With {_stretch(line, at)} empty, that run would have "
                f"room for only {room}."
            )
            yield Reason(words, [(line.cells[at - 1], SHADED)], traces=_pushed(found, line))


def _blocks_near(found: Ways, at: int) -> list[range]:
    """The shaded stretches that no cross parts from this square."""
    space = _block(found.unknown | found.shaded, at)
    blocks = (_block(found.shaded, one) for one in space if found.shaded >> one & 1)
    return list(dict.fromkeys(blocks))


def _reaching(found: Ways, line: Line, *squares: int) -> list[int]:
    """The lengths of the runs that can slide over all of these squares."""
    return sorted(
        {
            run
            for starts, run in zip(map(values_in, found.starts), line.runs, strict=True)
            if starts[0] <= squares[0] and squares[-1] < starts[-1] + run and len(squares) <= run
        }
    )


def _block(mask: int, at: int) -> range:
    """The unbroken stretch of the mask that has this square."""
    first = last = at
    while mask >> first - 1 & 1:
        first -= 1
    while mask >> last + 1 & 1:
        last += 1
    return range(first, last + 1)


def _stretch(line: Line, start: int, length: int = 1) -> str:
    first, last = (line.names[line.cells[at - 1]] for at in (start, start + length - 1))
    return first if length == 1 else f"{first} to {last}"


def _run(line: Line, number: int) -> str:
    run = line.runs[number]
    if line.runs.count(run) == 1:
        return f"the {run}"
    earlier = line.runs[:number].count(run)
    return f"the {_ORDINALS[earlier] if earlier < len(_ORDINALS) else 'marked'} {run}"


def _pushing(line: Line) -> str:
    ways = "left, then right" if line.name.startswith("row") else "up, then down"
    runs = "runs" if line.runs[1:] else "run"
    return f"Push the {runs} fully {ways}, avoiding crosses and covering what is shaded."


def _pushed(found: Ways, line: Line, chosen: int | None = None) -> list[Trace]:
    """Each run where it lies when all are pushed to the start, and then to the end."""
    first_lane, traces = 0 if line.name.startswith("row") else DOWN, []
    for number, (starts, run) in enumerate(zip(found.starts, line.runs, strict=True)):
        for lane, start in enumerate((values_in(starts)[0], value_of(starts)), first_lane):
            first, last = line.cells[start - 1], line.cells[start + run - 2]
            traces.append(Trace(first, last, lane, is_aside=chosen not in (None, number)))
    return traces
