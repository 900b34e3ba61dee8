// Speaks the word on a button such as "Hear it": when it is pressed, and once unasked if it is flagged.

import { sayAloud } from "./aloud.js";

let saidFor;

const say = ({ dataset }) => sayAloud(dataset.says, dataset.language || undefined);

/** Call it whenever the page has changed. */
export function settleHearing() {
  const button = document.querySelector("[data-says].flagged");
  const turn = document.getElementById("board-form")?.dataset.turn;
  if (button && turn !== saidFor) say(button);
  saidFor = turn;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-says]");
  if (!button) return;
  say(button);
  document.querySelector(".entry.spelling [name=move]")?.focus({ preventScroll: true });
});
