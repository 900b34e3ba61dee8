"""Why a nonogram's step follows. Squares are counted along their line, from 1."""

from collections.abc import Iterator

from games.puzzles.engine import Reason, Trace, value_of, values_in
from games.rules.wording import listed, sentence
from games.titles.nonogram.lines import BLANK, SHADED, Line, Ways

DOWN = 2
"""A row has lanes 0 and 1 for its traces, and a column has this and the next."""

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
    where = _stretch(line, value_of(found.starts[number]), run)
    if run == max(line.runs):
        return Reason(
            f"{where} is a run of {run}, and the clue has none longer. So it is complete, and "
            "the squares at its ends are empty."
        )
    stays = f"{_run(line, number)} lands on {where} both times. So it is complete, with empty ends"
    return Reason(f"{_pushing(line)} {sentence(stays)}", traces=_pushed(found, line, number))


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
    at = values_in(shade | cross)[0]
    mask, supposed = (SHADED, "empty") if shade >> at & 1 else (BLANK, "shaded")
    return Reason(
        f"Suppose that {_stretch(line, at)} is {supposed}. The runs could then not fit in order, "
        "with gaps between them, and cover every shaded square.",
        [(line.cells[at - 1], mask)],
        traces=_pushed(found, line),
    )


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
