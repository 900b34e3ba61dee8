// Tracing a line. Each spot says which others lead to it, and the line may follow only those.

import { line, linksOf } from "./solving-ink.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const board = () => document.getElementById("board");
const onwardFrom = (spot) => [...board().querySelectorAll(`[data-links~="${spot.value}"]`)];

/** The move that carries the line on to the goal, if that is within reach. */
function moveTo(goal, drawn) {
  let ways = [{ spot: drawn[drawn.length - 1], moves: [] }];
  const seen = new Set(drawn);
  for (let step = 0; step < Number(board().dataset.reach); step += 1) {
    ways = ways.flatMap(({ spot, moves }) =>
      onwardFrom(spot)
        .filter((next) => !seen.has(next) && seen.add(next))
        .map((next) => ({ spot: next, moves: [...moves, `${next.value}=${linksOf(next).indexOf(spot.value) + 1}`] })),
    );
    const way = ways.find(({ spot }) => spot === goal);
    if (way) return way.moves.join("+");
  }
  return null;
}

function follow(spot, play, mostBack) {
  const drawn = line();
  const at = drawn.indexOf(spot);
  if (at === drawn.length - 1) return null;
  const goesBack = at >= 0 && drawn.length - at <= mostBack + 1;
  const move = at < 0 ? moveTo(spot, drawn) : goesBack && `${drawn[at + 1].value}=_`;
  if (move) play(move);
  return Boolean(move);
}

export function followTap(spot, play, say) {
  if (follow(spot, play, Infinity) === false) say(board().dataset.offTheWay);
}

/** A finger that strays over an earlier part of the line does not rub it all out. */
export const followDrag = (spot, play) => follow(spot, play, 2);

/** Gives each way an arrow of its own, since two that slant may both lie nearest to the same one. */
function sharedOut([spot, ...rest], arrows, along) {
  if (!spot) return { fit: 0, spots: {} };
  const choices = arrows.map((arrow) => {
    const { fit, spots } = sharedOut(rest, arrows.filter((other) => other !== arrow), along);
    return { fit: fit + along(spot, arrow), spots: { ...spots, [arrow]: spot } };
  });
  return choices.sort((one, other) => other.fit - one.fit)[0];
}

/** Returns whether the key was for the line. */
export function followKey(key, play, say) {
  if (!(key in DIRECTIONS)) return false;
  const drawn = line();
  const end = drawn[drawn.length - 1];
  const centre = (spot) => {
    const box = spot.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
  };
  const [x, y] = centre(end);
  const along = (spot, arrow) => {
    const [[toX, toY], [right, down]] = [centre(spot), DIRECTIONS[arrow]];
    return ((toX - x) * right + (toY - y) * down) / Math.hypot(toX - x, toY - y);
  };
  const ways = [...new Set([...onwardFrom(end), ...drawn.slice(-2, -1)])];
  const nearest = ways.filter((spot) => along(spot, key) > 0.35).sort((one, other) => along(other, key) - along(one, key));
  const best = sharedOut(ways.slice(0, 4), Object.keys(DIRECTIONS), along).spots[key] ?? nearest[0];
  if (best) follow(best, play, 1);
  else say(board().dataset.offTheWay);
  return true;
}
