// In a puzzle of words, which word is being written, and which square comes next in it.

import { spotNamed } from "./solving-ink.js";

const runs = () => [...document.querySelectorAll("[data-run]")];
const spotsOf = (run) => run.dataset.places.split(" ").map(spotNamed);
const free = (run) => spotsOf(run).filter((spot) => spot.name);
const runsThrough = (spot) => runs().filter((run) => spotsOf(run).includes(spot));

/** A message in code is one line of writing: its letters fill in other words, which are typed too. */
export const isOneMessage = () => Boolean(document.querySelector(".spot[data-twin]")) && !document.querySelector("[data-crossings]");

let currentId;
const current = () => document.getElementById(currentId);

/** Shows the word through this spot. It stays the same word if it can. */
export function settleWords(spot) {
  const through = runsThrough(spot);
  if (through.length && !through.includes(current())) {
    const sameWay = through.find((run) => run.dataset.way === current()?.dataset.way);
    const begunHere = through.filter((run) => free(run)[0] === spot);
    // In a mini every square is at a corner, so the first of a word says nothing of which is meant.
    const keepsItsWay = !begunHere.length || begunHere.includes(sameWay) || (sameWay && spotsOf(sameWay).every(isAtACorner));
    currentId = ((keepsItsWay ? sameWay : begunHere[0]) ?? through[0]).id;
  }
  for (const one of document.querySelectorAll(".along")) one.classList.remove("along");
  for (const run of runs()) run.hidden = run !== current();
  if (!current()) return;
  const listed = document.getElementById(`clue-${current().dataset.run}`);
  for (const one of [...spotsOf(current()), listed]) one?.classList.add("along");
}

/** Changes to the other word through this spot, if there is one. */
export function turnAt(spot) {
  currentId = (runsThrough(spot).find((run) => run !== current()) ?? current()).id;
}

/** The spot to begin at, in the word with this name: its first empty one. */
export function startOf(name) {
  currentId = `run-${name}`;
  const spots = free(current());
  return (isOneMessage() ? null : spots.find((spot) => !spot.dataset.value)) ?? spots[0];
}

/** The spot to begin at, in the next word this way that is not full. Failing that, in any. */
export function startOfNext(step) {
  const all = runs().filter((run) => free(run).length);
  const at = Math.max(all.indexOf(current()), step < 0 ? 0 : -1);
  const ahead = all.map((_, far) => all[(at + step * (far + 1) + 2 * all.length) % all.length]);
  return startOf((ahead.find((run) => free(run).some((spot) => !spot.dataset.value)) ?? ahead[0]).dataset.run);
}

/** The square after this one in the word or the message, or before it. It may be a given one, or none. */
export function beside(spot, step) {
  const spots = isOneMessage() ? runs().flatMap(spotsOf) : spotsOf(current());
  return spots[spots.indexOf(spot) + step];
}

export const isInTheWord = (spot) => spotsOf(current()).includes(spot);
export const isInAWord = (spot) => runsThrough(spot).length > 0;
export const isAtACorner = (spot) => runsThrough(spot).length > 1;

export const wordName = () => current().dataset.run;

export const clueInWords = () => current()?.textContent.replace(/\s+/g, " ").trim();
