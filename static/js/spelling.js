// Spells into a word's box by taps, drags and keys, with no request until the word is sent.

import { announce } from "./swap.js";

const RUB_OUT = "-";
const SEND = "\n";
const INNER = 0.36;

const box = () => document.querySelector(".entry.spelt [name=move]");
const isBusy = () => document.getElementById("table").hasAttribute("aria-busy");

/** What was typed while the last word was on its way. */
const ahead = [];
/** The spots that gave the word's letters, if it was tapped out. */
let trail = [];
let isRefused = false;
let drag = null;
let justDragged = false;

export function showTrail() {
  for (const spot of document.querySelectorAll(".spot[data-types]")) {
    spot.classList.toggle("spelling", trail.includes(spot.id));
  }
}

function type(letter, spotId) {
  if (isBusy()) return void ahead.push([letter, spotId]);
  const field = box();
  if (!field) return;
  if (letter === SEND) return void (field.value && field.form.querySelector("button").click());
  // A refused word can be mended by rubbing out. A new letter begins another.
  if (isRefused && letter !== RUB_OUT) [field.value, trail] = ["", []];
  isRefused = false;
  if (spotId && trail.includes(spotId)) {
    if (spotId !== trail[trail.length - 1]) return;
    letter = RUB_OUT;
  }
  field.value = letter === RUB_OUT ? field.value.slice(0, -1) : field.value + letter;
  trail = letter === RUB_OUT ? trail.slice(0, -1) : [...trail, spotId];
  field.dispatchEvent(new Event("input", { bubbles: true }));
  announce([...field.value].join(" ") || "Empty");
  showTrail();
}

/** Call it once a request has been answered, and the page is no longer busy. */
export function settleSpelling() {
  isRefused = Boolean(box()?.value && document.querySelector("#message.refusal"));
  if (!box()?.value) trail = [];
  if (isRefused && document.activeElement === box()) box().select();
  showTrail();
  for (const [letter, spotId] of ahead.splice(0)) type(letter, spotId);
}

/** The middle of a spot only, so that a slanting drag clips no others. */
function spotAt({ clientX: x, clientY: y }) {
  const spot = document.elementFromPoint(x, y)?.closest(".spot[data-types]");
  const { left, top, width, height } = spot?.getBoundingClientRect() ?? {};
  return Math.hypot((x - left) / width - 0.5, (y - top) / height - 0.5) < INNER + 0.06 ? spot : null;
}

document.addEventListener("click", (event) => {
  const key = event.target.closest("[data-types]");
  if (!key || !box()) return;
  event.preventDefault();
  if (!(justDragged && event.detail)) type(key.dataset.types, key.matches(".spot") ? key.id : undefined);
  justDragged = false;
});

document.addEventListener("pointerdown", (event) => {
  const first = event.isPrimary && event.target.closest(".spot[data-types]");
  justDragged = false;
  drag = first && !isBusy() ? { first, hasMoved: false } : null;
});

document.addEventListener("pointermove", (event) => {
  const spot = drag && spotAt(event);
  if (!spot || (!drag.hasMoved && spot === drag.first)) return;
  if (!drag.hasMoved) {
    [drag.hasMoved, box().value, trail] = [true, "", []];
    type(drag.first.dataset.types, drag.first.id);
  }
  if (spot.id === trail[trail.length - 2]) type(RUB_OUT);
  else if (!trail.includes(spot.id)) type(spot.dataset.types, spot.id);
});

for (const ending of ["pointerup", "pointercancel"]) {
  document.addEventListener(ending, () => {
    justDragged = Boolean(drag?.hasMoved);
    // Two letters are more likely a tap that slipped.
    if (justDragged && ending === "pointerup" && trail.length > 2) type(SEND);
    drag = null;
  });
}

document.addEventListener("input", ({ target, isTrusted }) => {
  if (!isTrusted || target !== box()) return;
  [isRefused, trail] = [false, []];
  showTrail();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isElsewhere = target.matches("input, textarea, select") && !(target === box() && isBusy());
  if (!box() || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  if ((box().closest(".figures") ? /^[0-9]$/ : /^\p{L}$/u).test(key)) type(key.toUpperCase());
  else if (key === "Backspace") type(RUB_OUT);
  else if (key === "Enter" && target.matches("body, main, input")) type(SEND);
  else return;
  event.preventDefault();
  if (key !== "Enter") box()?.focus({ preventScroll: true });
});
