// Turns taps, drags and keys on a puzzle into written moves.

import { growsUnder } from "./lens.js";
import { line, linksOf, write } from "./solving-ink.js";
import { followDrag, followKey, followTap } from "./solving-trail.js";
import { announce, submitterOf } from "./swap.js";

const TOO_SMALL_PX = 20;
const STEP_PX = 4;
const TWICE_MS = 350;
const NEXT_DIGIT_MS = 2500;
const MOST_IN_A_MOVE = 50;

const board = () => document.getElementById("board");
const mode = () => board().matches(".live") && board().dataset.enteredBy;
const keys = () => [...document.querySelectorAll("#keys [data-symbol]")];

let play;
let chosenId = document.querySelector(".spot.chosen")?.id;
let inPencil = false;
let pen = 0;
/** The digits typed so far into the chosen place, where a number may have several. */
let typed = "";
let pause;
let lastNote = { move: "", at: 0 };
let drag = null;
let justDragged = false;

/** Call it after every swap, since the server knows nothing of what is chosen. */
export function settleHands() {
  for (const spot of board().querySelectorAll(".chosen")) spot.classList.remove("chosen");
  if (mode()) document.getElementById(chosenId)?.classList.add("chosen");
  document.getElementById("pencil")?.setAttribute("aria-pressed", inPencil);
  if (mode() === "taps") keys().forEach((key, at) => key.setAttribute("aria-pressed", at === pen));
  const width = board().querySelector(".spot").offsetWidth;
  document.documentElement.style.setProperty("--square", `${width}px`);
  drag?.painted?.forEach((name) => drag.show(name));
}

function choose(spot) {
  if (spot.id !== chosenId) typed = "";
  chosenId = spot.name ? spot.id : null;
  settleHands();
}

function enter(spot, move) {
  play(move);
  announce(spot.getAttribute("aria-label"));
}

function pressKey(symbol) {
  const spot = document.getElementById(chosenId);
  if (!spot) return say("Choose an empty place first.");
  if (mode() === "number" && symbol !== "_") {
    if (typed !== spot.dataset.value) typed = "";
    const highest = Number(document.querySelector("#inks span").dataset.value);
    typed = String(Number(Number(typed + symbol) <= highest ? typed + symbol : symbol));
    // "1" on the way to 15 breaks no rule yet.
    document.documentElement.classList.toggle("half-typed", Number(`${typed}0`) <= highest);
    clearTimeout(pause);
    pause = setTimeout(() => document.documentElement.classList.remove("half-typed"), NEXT_DIGIT_MS);
    return Number(typed) ? enter(spot, `${spot.value}=${typed}`) : undefined;
  }
  typed = "";
  if (!inPencil || symbol === "_") {
    const isThere = (spot.dataset.value || "_") === symbol && !spot.dataset.notes;
    if (isThere) return;
    return enter(spot, `${spot.value}${inPencil && spot.dataset.notes ? "~" : "="}${symbol}`);
  }
  if (spot.dataset.value) return say(document.getElementById("pencil")?.dataset.inInk ?? "");
  // The second half of a double tap would rub the mark out again.
  if (lastNote.move === spot.id + symbol && Date.now() - lastNote.at < TWICE_MS) return;
  lastNote = { move: spot.id + symbol, at: Date.now() };
  const notes = new Set(spot.dataset.notes);
  if (!notes.delete(symbol)) notes.add(symbol);
  enter(spot, `${spot.value}~${[...notes].sort().join("") || "_"}`);
}

/** Anything but a digit ends the number that was being typed. */
function command(move) {
  typed = "";
  lastNote = { move: "", at: 0 };
  document.documentElement.classList.remove("half-typed");
  play(move);
}

export function say(words) {
  document.getElementById("message").textContent = words;
  announce(words);
}

/** What a tap would put in: the chosen mark first, then each of the later ones, then nothing. */
function nextFor(spot) {
  const symbols = keys().map((key) => key.dataset.symbol);
  return symbols[spot.dataset.value ? symbols.indexOf(spot.dataset.value) + 1 : pen] ?? "_";
}

function press(button) {
  const { symbol, move } = button.dataset;
  if (button.matches(".spot")) {
    if (mode() === "taps") enter(button, `${button.value}=${nextFor(button)}`);
    else if (mode() === "trail") followTap(button, play, say);
    else choose(button);
  } else if (symbol && mode() === "taps") pen = keys().indexOf(button);
  else if (symbol || button.id === "rub-out") pressKey(symbol ?? "_");
  else if (button.id === "pencil") inPencil = !inPencil;
  else command(move ?? button.value.toUpperCase());
  settleHands();
}

/** The spot under a point. Its edges do not count, so that a drag along a line clips no others. */
function spotAt(x, y) {
  const spot = document.elementFromPoint(x, y)?.closest(".spot");
  if (!spot) return null;
  const box = spot.getBoundingClientRect();
  const out = Math.max(Math.abs((x - box.left) / box.width - 0.5), Math.abs((y - box.top) / box.height - 0.5));
  return out < 0.42 ? spot : null;
}

/** A drag gives every place that was like the first what a tap would have given that one. */
function paint(spot) {
  if (!spot?.name || linksOf(spot).length) return;
  drag.like ??= { value: spot.dataset.value || "", symbol: nextFor(spot), first: spot };
  if (spot === drag.like.first && !drag.painted.size) return;
  for (const one of [drag.like.first, spot]) {
    if (drag.painted.has(one.value) || (one.dataset.value || "") !== drag.like.value) continue;
    drag.painted.add(one.value);
    drag.show(one.value);
  }
}

/** A drag from a clue towards another presses the place that joins them. */
function join(from, x, y) {
  const centre = (spot) => {
    const box = spot.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
  };
  const [fromX, fromY] = centre(from);
  const far = Math.hypot(x - fromX, y - fromY);
  const joining = [...board().querySelectorAll("[data-links]")].find((spot) => {
    const [toX, toY] = centre(spot);
    const along = ((toX - fromX) * (x - fromX) + (toY - fromY) * (y - fromY)) / Math.hypot(toX - fromX, toY - fromY);
    return linksOf(spot).includes(from.id.slice("at-".length)) && along > 0.75 * far;
  });
  if (joining && far > from.offsetWidth * 0.6) press(joining);
}

function watchDrags() {
  document.addEventListener("pointerdown", (event) => {
    const isOnIt = mode() && event.target.closest("#board") && event.isPrimary && event.button === 0;
    justDragged = Boolean(isOnIt) && mode() !== "trail" && growsUnder(event, TOO_SMALL_PX);
    if (!isOnIt || justDragged || !["taps", "trail"].includes(mode())) return;
    const from = event.target.closest(".spot");
    const show = (name) => write(`${name}=${drag.like.symbol}`);
    drag = { from, x: event.clientX, y: event.clientY, painted: new Set(), show };
    if (mode() === "taps") paint(from);
  });

  document.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    const steps = Math.ceil(Math.hypot(across, down) / STEP_PX);
    for (let step = 1; step <= steps; step += 1) {
      const spot = spotAt(drag.x + (across * step) / steps, drag.y + (down * step) / steps);
      if (mode() === "taps") paint(spot);
      else if (spot?.name && followDrag(spot, play)) justDragged = true;
    }
    Object.assign(drag, { x: event.clientX, y: event.clientY });
  });

  for (const ending of ["pointerup", "pointercancel"]) {
    document.addEventListener(ending, (event) => {
      if (!drag) return;
      const { from, like, painted } = drag;
      const written = [...painted].map((name) => `${name}=${like.symbol}`);
      drag = null;
      justDragged ||= written.length > 0;
      while (written.length) play(written.splice(0, MOST_IN_A_MOVE).join("+"));
      if (from && !from.name && ending === "pointerup") join(from, event.clientX, event.clientY);
    });
  }

  // A drag that ends where it began is followed by a click, which would change that place again.
  document.addEventListener("click", (event) => {
    if (justDragged && event.detail && event.target.closest("#board")) event.preventDefault();
    justDragged = false;
  });
}

function onKey(event) {
  if (!mode() || event.altKey || event.target.matches("input, textarea, summary")) return;
  const key = event.key.toUpperCase();
  const spot = event.target.closest(".spot[name]");
  const cross = keys().find((one) => one.dataset.symbol === key);
  if (event.ctrlKey || event.metaKey) {
    if (key !== "Z" && key !== "Y") return;
    command(key === "Y" || event.shiftKey ? "REDO" : "UNDO");
  } else if (mode() === "trail") {
    if (!event.target.closest("#board") || !followKey(event.key, play, say)) return;
    line().pop().focus();
    event.stopPropagation();
  } else if (mode() === "taps") {
    const symbol = ["BACKSPACE", "DELETE"].includes(key) ? "_" : cross?.dataset.symbol;
    if (!spot || !symbol) return;
    enter(spot, `${spot.value}=${symbol}`);
  } else if (cross) pressKey(key);
  else if (["BACKSPACE", "DELETE", "0"].includes(key)) pressKey("_");
  else if (key === "P" && mode() === "keys") {
    inPencil = !inPencil;
    announce(`The pencil is ${inPencil ? "on" : "off"}.`);
    settleHands();
  } else return;
  event.preventDefault();
}

/** Calls `onMove` with each written move. */
export function watchHands(onMove) {
  play = onMove;
  document.addEventListener("submit", (event) => {
    if (event.target.id !== "board-form") return;
    event.preventDefault();
    press(submitterOf(event));
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(".spot") && ["keys", "number"].includes(mode())) choose(target);
  });
  document.addEventListener("keydown", onKey, true);
  addEventListener("resize", settleHands);
  watchDrags();
}
