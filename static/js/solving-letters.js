// Turns taps and keys on a puzzle of words into written moves.
//
// Typing skips the squares that are filled. Some people type the whole word all the same, so a letter
// that was skipped is stepped over when it is typed, and also when the next is typed in its place.

import { isLost } from "./connection.js";
import { say } from "./solving-hands.js";
import {
  beside,
  clueInWords,
  isAtACorner,
  isInAWord,
  isInTheWord,
  isOneMessage,
  settleWords,
  startOf,
  startOfNext,
  turnAt,
  wordName,
} from "./solving-words.js";
import { announce, submitterOf } from "./swap.js";

const LAST_KEYS_MS = 1500;
const FIRMEST_HABIT = 2;

const keys = () => [...document.querySelectorAll("#keys [data-symbol]")];
const givenIn = (spot) => spot.getAttribute("aria-label").split(", ")[1];

let play;
let chosenId = document.querySelector(".spot.chosen")?.id;
/** Letters that are there already just before the chosen square, and may yet be typed. */
let passed = [];
/** Below zero for someone who leaves those out, and so means a double letter by typing one. */
let habit = 0;
/** The square last written in, if the choice then moved on by more than one. */
let cameFrom = null;
let wasChosen = false;
/** Whether the last letter finished a word, so that the choice has moved on by itself. */
let hasMovedOn = false;
/** When the last key was pressed, if it was part of a word. */
let typedAt = null;

const chosen = () => document.getElementById(chosenId);

/** Call it after every swap, since the server knows nothing of what is chosen. */
export function settleLetters() {
  for (const spot of document.querySelectorAll(".spot.chosen")) spot.classList.remove("chosen");
  if (!keys().length) return;
  if (!chosen()) return begin(startOfNext(1), false);
  chosen().classList.add("chosen");
  settleWords(chosen());
}

const isSkipped = (spot) => !spot.name || (Boolean(spot.dataset.value) && !isOneMessage());

/** `from` is the square just written in. Without it, every filled square before this may be typed. */
function choose(spot, isShown = true, from = null) {
  const isPassed = (one) => one !== from && (spot.dataset.value ? !one.name : isSkipped(one));
  chosenId = spot.id;
  cameFrom = null;
  hasMovedOn = false;
  passed = [];
  settleLetters();
  for (let before = beside(spot, -1); before && isPassed(before); before = beside(before, -1)) {
    passed.unshift(givenIn(before));
  }
  if (!isShown) return;
  if (document.activeElement.matches(".spot")) spot.focus({ preventScroll: true });
  spot.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function begin(spot, isShown) {
  if (spot) choose(spot, isShown);
  if (isShown !== false) announce(clueInWords());
}

function freeBeside(spot, step) {
  let next = beside(spot, step);
  while (next && !next.name) next = beside(next, step);
  return next;
}

/** Whoever writes over a letter is mending a word, and so goes on to the very next square. */
function nextAfter(spot, wasFilled) {
  let next = freeBeside(spot, 1);
  while (next && !wasFilled && isSkipped(next)) next = freeBeside(next, 1);
  return next;
}

function isOnlyPassing(letter) {
  const at = passed.indexOf(letter);
  // In a message, a letter that was given belongs in no other square.
  const isPassing = isOneMessage() ? at >= 0 : at === 0 && habit >= 0;
  if (passed.length) habit = Math.max(-FIRMEST_HABIT, Math.min(FIRMEST_HABIT, habit + (at === 0 ? 1 : -1)));
  if (isPassing) passed.splice(0, at + 1);
  return isPassing;
}

function type(key) {
  if (isOnlyPassing(key.textContent)) return;
  const spot = chosen();
  const wasFilled = Boolean(spot.dataset.value);
  const run = wordName();
  if (spot.dataset.value !== key.dataset.symbol) play(`${spot.value}=${key.dataset.symbol}`);
  announce(key.textContent);
  const next = nextAfter(spot, wasFilled);
  if (next && isInTheWord(next)) {
    choose(next, true, spot);
    if (next !== freeBeside(spot, 1)) cameFrom = { run, id: spot.id };
    return;
  }
  const ending = [];
  for (let after = beside(spot, 1); after; after = beside(after, 1)) ending.push(givenIn(after));
  begin(next ?? startOfNext(1));
  if (!next) passed.unshift(...ending);
  cameFrom = { run, id: spot.id };
  hasMovedOn = true;
}

/** After an Undo, the next letter goes where the undone one was. */
function command(move) {
  const changed = play(move);
  if (move !== "UNDO" || !changed.length) return;
  if (cameFrom) startOf(cameFrom.run);
  const here = changed.filter(isInTheWord);
  const justBefore = here.find((spot) => spot.id === cameFrom?.id || spot === freeBeside(chosen(), -1));
  choose(justBefore ?? here[0] ?? changed[0], false);
}

/** A word may begin with a letter that was given, and people tap that. */
function beginAtGiven(spot) {
  settleWords(spot);
  begin(freeBeside(spot, 1) ?? freeBeside(spot, -1) ?? chosen());
}

function rubOut() {
  if (cameFrom) {
    startOf(cameFrom.run);
    choose(document.getElementById(cameFrom.id));
  } else if (!chosen().dataset.value) choose(freeBeside(chosen(), -1) ?? chosen());
  if (chosen().dataset.value) play(`${chosen().value}=_`);
}

function ask({ query, about }) {
  if (isLost()) return say("That needs a connection. Try again when it is back.");
  play(`${query}-${about === "word" ? wordName() : chosen().value}`);
}

/** A press anywhere but on its own heading closes a menu, and so does Escape. */
function closeMenus(pressed) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (menu.firstElementChild === pressed) continue;
    if (menu.contains(document.activeElement)) chosen()?.focus({ preventScroll: true });
    menu.open = false;
  }
}

function press(button) {
  if (button.matches(".spot")) {
    if (wasChosen) turnAt(button);
    begin(button);
  } else if (button.matches(".clue")) begin(startOf(button.value));
  else if (button.dataset.symbol) type(button);
  else if (button.id === "rub-out") rubOut();
  else command(button.dataset.move ?? button.value.toUpperCase());
}

function keyFor(typed) {
  const plain = typed.normalize("NFD")[0];
  const ways = [typed, typed.replace("ß", "ẞ"), typed.toUpperCase(), plain.toUpperCase()];
  return ways.map((way) => keys().find((key) => [key.textContent, key.dataset.symbol].includes(way))).find(Boolean);
}

/** Whether it is the Space or Enter that people put after a word, and so asks for nothing. */
function endsAWord({ key, shiftKey, ctrlKey, metaKey }) {
  const since = typedAt;
  const isTyping = key.length === 1 && key !== " " && !ctrlKey && !metaKey;
  typedAt = isTyping ? Date.now() : null;
  if (since === null || shiftKey) return false;
  // A message can be solved before it is all typed, and the rest must not start another.
  if (!keys().length) return [" ", "Enter"].includes(key) && Date.now() - since < LAST_KEYS_MS;
  return key === " " || (key === "Enter" && hasMovedOn);
}

function onKey(event) {
  const { key, target } = event;
  if (key === "Escape") closeMenus();
  if (event.altKey || target.matches("input, select, summary")) return;
  if (endsAWord(event)) return event.preventDefault();
  if (!keys().length) return;
  const isOnIt = target.matches(".spot, body, main");
  if (event.ctrlKey || event.metaKey) {
    if (!["z", "y"].includes(key.toLowerCase())) return;
    command(key.toLowerCase() === "y" || event.shiftKey ? "REDO" : "UNDO");
  } else if (key === "Backspace" || key === "Delete") rubOut();
  else if (key === "Enter" && isOnIt) begin(startOfNext(event.shiftKey ? -1 : 1));
  else if (key === " " && isOnIt) {
    if (isAtACorner(chosen())) {
      turnAt(chosen());
      begin(chosen());
    }
  } else if (key.length === 1 && keyFor(key)) type(keyFor(key));
  else return;
  event.preventDefault();
}

/** Calls `onMove` with each written move. It returns the spots that have changed. */
export function watchLetters(onMove) {
  play = onMove;
  document.addEventListener("submit", (event) => {
    if (event.target.id !== "board-form") return;
    event.preventDefault();
    press(submitterOf(event));
    wasChosen = false;
  });
  document.addEventListener("pointerdown", ({ target }) => (wasChosen = target.closest(".spot")?.id === chosenId));
  document.addEventListener("click", ({ target }) => {
    closeMenus(target);
    if (target.dataset.query) ask(target.dataset);
    else if (target.dataset.step) begin(startOfNext(Number(target.dataset.step)));
    else if (keys().length && target.matches(".spot:not([name])") && isInAWord(target)) beginAtGiven(target);
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(".spot[name]") && target.id !== chosenId) choose(target, false);
  });
  document.addEventListener("keydown", onKey, true);
}
