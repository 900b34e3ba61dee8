// Shows Undo, Redo and Start again at once. The server sends what each step back would write, and
// this adds the steps of the moves that the server has yet to hear of.

import { write } from "./solving-ink.js";

const FURTHER = "MORE";

const spots = () => [...document.querySelectorAll(".spot[name]")];
const buttonFor = (command) => document.getElementById(command.toLowerCase());
const writingIn = ({ value: name, dataset }) => (dataset.notes ? `${name}~${dataset.notes}` : `${name}=${dataset.value || "_"}`);

/** What each command would write, with the next step first. */
const steps = { UNDO: [], REDO: [] };

/** What each spot holds, apart from a drag that is not over yet. */
let held = new Map();

/** Whether it is an Undo or a Redo with nothing to do. */
export const isIdle = (move) => steps[move]?.length === 0;

/** False once it would go beyond the steps that the server has sent. */
export const canShow = (move) => steps[move]?.[0] !== FURTHER;

/** Returns the spots that have changed, and the move that would put them back. */
function draw(move) {
  const changed = [...new Set(write(move))].filter((spot) => held.get(spot.value) !== writingIn(spot));
  const back = changed.map((spot) => held.get(spot.value)).join("+");
  for (const spot of changed) held.set(spot.value, writingIn(spot));
  return { changed, back };
}

function drawStep(command) {
  const other = steps[command === "UNDO" ? "REDO" : "UNDO"];
  if (!canShow(command)) {
    other.unshift(FURTHER);
    return [];
  }
  const { changed, back } = draw(steps[command].shift());
  other.unshift(back);
  return changed;
}

function drawEntry(move) {
  const { changed, back } = draw(move === "RESTART" ? spots().map((spot) => `${spot.value}=_`).join("+") : move);
  if (back) Object.assign(steps, { UNDO: [back, ...steps.UNDO], REDO: [] });
  return changed;
}

/** Draws any move, and returns the spots that it has changed. */
export function enact(move) {
  if (isIdle(move)) return [];
  const changed = move in steps ? drawStep(move) : drawEntry(move);
  for (const command of Object.keys(steps)) buttonFor(command)?.setAttribute("aria-disabled", isIdle(command));
  return changed;
}

/** Call it after every swap, with the moves that the new page does not show. */
export function settleHistory(moves) {
  held = new Map(spots().map((spot) => [spot.value, writingIn(spot)]));
  for (const command of Object.keys(steps)) {
    steps[command] = buttonFor(command)?.dataset.steps.split(" ").filter(Boolean) ?? [];
  }
  moves.forEach(enact);
}
