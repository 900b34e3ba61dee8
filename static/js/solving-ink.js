// Draws a move into a puzzle's buttons, just as the server will when it has heard of it.

const board = () => document.getElementById("board");

export const spotNamed = (name) => document.getElementById(`at-${name}`);
export const linksOf = (spot) => spot.dataset.links?.split(" ") ?? [];

function inkFor(spot, symbol) {
  const mode = board().dataset.enteredBy;
  if (mode === "trail") return { word: "on your line", picture: lineTo(spot, spotNamed(linksOf(spot)[symbol - 1])) };
  const value = mode === "number" ? "" : `[data-value="${symbol}"]`;
  const sample = document.querySelector(`#inks [data-size="${spot.dataset.size}"]${value}`);
  const picture = sample.firstElementChild.cloneNode(true);
  if (value) return { word: sample.dataset.word, picture };
  picture.querySelector("text").textContent = symbol;
  return { word: symbol, picture };
}

function lineTo(spot, from) {
  const [here, there] = [spot, from].map((one) => one.getBoundingClientRect());
  const [x, y] = [there.left + there.width / 2 - here.left, there.top + there.height / 2 - here.top];
  const thickness = (board().offsetWidth / getComputedStyle(board()).getPropertyValue("--across")) * 0.1;
  const holder = document.createElement("div");
  holder.innerHTML = `<svg class="picture" aria-hidden="true"><path class="stroke-pen pen-1" stroke-linecap="round"
    stroke-width="${thickness}" d="M${x} ${y}L${here.width / 2} ${here.height / 2}"/></svg>`;
  return holder.firstElementChild;
}

function noteOf(symbol) {
  const note = Object.assign(document.createElement("span"), { className: `note note-${symbol}` });
  note.innerHTML = document.querySelector(`#keys [data-symbol="${symbol}"]`).innerHTML;
  return note;
}

function fill(spot, symbol, notes = "") {
  const ink = symbol && inkFor(spot, symbol);
  Object.assign(spot.dataset, { value: symbol, notes });
  spot.replaceChildren(...(ink ? [ink.picture] : [...notes].map(noteOf)));
  spot.classList.remove("broken", "wrong");
  const holds = ink ? ink.word : notes ? `perhaps ${[...notes].join(" or ")}` : "empty";
  spot.setAttribute("aria-label", [spot.value, holds, spot.dataset.about].filter(Boolean).join(", "));
}

/** The spots that a trail's line has been through, in order. */
export function line() {
  const drawn = [...board().querySelectorAll(".spot[data-value]:not([data-value=''])")];
  const after = new Map(drawn.map((spot) => [linksOf(spot)[spot.dataset.value - 1], spot]));
  const spots = [spotNamed(board().dataset.first)];
  for (let next; (next = after.get(spots[spots.length - 1].value)) && !spots.includes(next); ) spots.push(next);
  return spots;
}

/** Returns the spots that it has drawn in. A command such as UNDO draws in none. */
export function write(move) {
  const drawn = [];
  for (const [, name, sign, written] of move.matchAll(/([\w-]+)([=~])([^+\s]+)/g)) {
    const [spot, symbols] = [spotNamed(name), written === "_" ? "" : written];
    if (!spot?.name) continue;
    // The marks that hints leave on a puzzle of taps are drawn by the server alone.
    if (sign === "~" && board().dataset.enteredBy === "taps") continue;
    const { twin } = spot.dataset;
    const alike = twin ? [...board().querySelectorAll(`[data-twin="${twin}"]`)] : [spot];
    if (sign !== "=") fill(spot, "", symbols);
    else for (const one of alike) fill(one, symbols);
    drawn.push(spot, ...alike);
  }
  if (board().dataset.enteredBy !== "trail" || !move.includes("_")) return drawn;
  const kept = new Set(line());
  const cutOff = [...board().querySelectorAll(".spot[data-value]")].filter((spot) => !kept.has(spot));
  for (const spot of cutOff) fill(spot, "");
  return [...drawn, ...cutOff];
}

/** Whether there is nothing left to write. A puzzle that is marked by taps never says. */
export function isFull() {
  const { enteredBy, last } = board().dataset;
  if (enteredBy === "trail") return Boolean(spotNamed(last).dataset.value);
  return enteredBy !== "taps" && [...board().querySelectorAll(".spot[name]")].every((spot) => spot.dataset.value);
}
