// A puzzle's clock. It runs only while the page is in view, and someone is there.

import { isLost } from "./connection.js";
import { isFull } from "./solving-ink.js";

const IDLE_MS = 10 * 60 * 1000;

const table = () => document.getElementById("table");

let spent = 1000 * Number(table().dataset.seconds);
let [lastTick, lastSign] = [Date.now(), Date.now()];

export const seconds = () => Math.floor(spent / 1000);

const isPaused = () => document.getElementById("following")?.hidden === false;
const isWaiting = () => isLost() && isFull();

/** Call it after every swap, with the time of any move that the server has yet to hear of. */
export function settleClock(atLeast = 0) {
  if (!("live" in table().dataset)) return;
  spent = Math.max(spent, 1000 * atLeast, 1000 * Number(table().dataset.seconds));
  const two = (number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(seconds() / 60);
  const large = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  document.getElementById("time").textContent = `${large}:${two(seconds())}`;
}

setInterval(() => {
  const now = Date.now();
  // A long gap between ticks means that the device was asleep.
  const isThere = !document.hidden && now - lastTick < 2000 && now - lastSign < IDLE_MS;
  if (isThere && !isPaused() && !isWaiting()) spent += now - lastTick;
  lastTick = now;
  settleClock();
}, 250);

for (const sign of ["pointerdown", "keydown", "visibilitychange"]) {
  document.addEventListener(sign, () => (lastSign = Date.now()));
}
