// A small finger need only come near the next dot.

import { line } from "./solving-ink.js";

const NEAR_PX = 24;
/** Among close dots, taps in one place must not do for several. */
const MOST_DOTS_AWAY = 1.6;

let joinedBefore = 0;
let isDealtWith = false;

const isOnTheDots = (event) =>
  event.isPrimary && event.pointerType !== "mouse" && event.target.closest?.('.live[data-reach="1"]');

function distance(dot, { clientX, clientY }) {
  const { left, top, width, height } = dot.getBoundingClientRect();
  return Math.hypot(left + width / 2 - clientX, top + height / 2 - clientY);
}

function nextDotNear(event) {
  const next = document.querySelector(`#board [data-links~="${line().pop().value}"]`);
  return next && distance(next, event) <= Math.min(NEAR_PX, MOST_DOTS_AWAY * next.offsetWidth) ? next : null;
}

document.addEventListener("pointerdown", (event) => {
  isDealtWith = false;
  if (isOnTheDots(event)) joinedBefore = line().length;
});

document.addEventListener("pointermove", (event) => {
  const next = event.buttons && isOnTheDots(event) && nextDotNear(event);
  if (next && distance(next, event) < distance(line().pop(), event)) next.click();
});

document.addEventListener("pointerup", (event) => {
  if (!isOnTheDots(event)) return;
  if (line().length === joinedBefore) nextDotNear(event)?.click();
  isDealtWith = line().length !== joinedBefore;
});

// The click that follows would press whichever dot the finger really landed on.
document.addEventListener(
  "click",
  (event) => {
    if (isDealtWith && event.detail && event.target.closest("#board")) event.preventDefault();
  },
  true,
);
