// A puzzle's page. What is written shows at once, and is sent behind the player's back.
// It holds no rules: the server says what is broken, what to try next, and when it is solved.

import { settleTabStop } from "./board-keys.js";
import { found, lost } from "./connection.js";
import { settleLens } from "./lens.js";
import { seconds, settleClock } from "./solving-clock.js";
import { settleHands, watchHands } from "./solving-hands.js";
import { settleLetters, watchLetters } from "./solving-letters.js";
import { write } from "./solving-ink.js";
import { announce, fetchPage, fieldsOf, patience, swap } from "./swap.js";

const MOST_AT_A_TIME = 200;
const PATIENCE_MS = 15000;

const table = () => document.getElementById("table");
const form = () => document.getElementById("board-form");
const isOfWords = table().matches(".worded");
const storedAs = `paperplay-unsent ${location.pathname}`;

/** The moves that the server is not known to have, and how many it had before the first of them. */
let unsent = { seen: Number(form().elements.seen.value), moves: [] };
let isSending = false;

function store() {
  try {
    if (unsent.moves.length) localStorage.setItem(storedAs, JSON.stringify(unsent));
    else localStorage.removeItem(storedAs);
  } catch {
    // Storage is blocked, so they last only as long as this page.
  }
}

function bodyWith(moves) {
  const body = fieldsOf(form());
  for (const [name, value] of Object.entries({ do: "enter", move: moves.join(" "), seen: unsent.seen, seconds: seconds() })) {
    body.set(name, value);
  }
  return body;
}

function settle() {
  unsent.moves.forEach(write);
  (isOfWords ? settleLetters : settleHands)();
  settleTabStop();
  settleLens(false);
  settleClock();
}

function show(page) {
  const { news } = table().dataset;
  if (!swap(page, "table")) return location.reload();
  unsent.seen = Number(form().elements.seen.value);
  settle();
  if (table().dataset.news !== news) announce(table().dataset.news);
  document.getElementById("advice")?.scrollIntoView({ block: "nearest" });
  if (!("live" in table().dataset)) document.querySelector("#requests .primary")?.focus({ preventScroll: true });
}

async function send(evenIfNone) {
  if (isSending || !(unsent.moves.length || evenIfNone)) return;
  isSending = true;
  const moves = unsent.moves.slice(0, MOST_AT_A_TIME);
  try {
    const { page } = await fetchPage(form().action, { body: bodyWith(moves), signal: patience(PATIENCE_MS).signal });
    // A page that is no puzzle, such as one for an expired form, is reloaded with the moves kept.
    if (page?.getElementById("table")) unsent.moves.splice(0, moves.length);
    show(page);
    store();
    found();
  } catch {
    return lost("No connection. Carry on: what you write is kept, and will be sent.", send);
  } finally {
    isSending = false;
  }
  send();
}

function play(move) {
  write(move);
  unsent.moves.push(move);
  store();
  send();
}

document.addEventListener("change", ({ target }) => {
  if (target.form?.id !== "choose") return;
  const { warns, shows_clock: showsClock } = target.form.elements;
  const choices = ["as", warns.checked ? "" : "quiet", showsClock.checked ? "" : "untimed"];
  document.cookie = `solving=${choices.filter(Boolean).join("-")}; path=/; max-age=31536000; samesite=lax`;
  send(true);
});

// The time is saved on leaving. Any unsent moves wait in storage for the next visit.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && "live" in table().dataset) navigator.sendBeacon(form().action, bodyWith([]));
});
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("online", () => send());

document.cookie = `zone=${-new Date().getTimezoneOffset()}; path=/; max-age=31536000; samesite=lax`;
try {
  if ("live" in table().dataset) unsent = JSON.parse(localStorage.getItem(storedAs)) ?? unsent;
} catch {
  // As above.
}
(isOfWords ? watchLetters : watchHands)(play);
settle();
store();
send();
