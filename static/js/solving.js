// A puzzle's page. What is written shows at once, and is sent behind the player's back.
// It holds no rules: the server says what is broken, what to try next, and when it is solved.

import { settleTabStop } from "./board-keys.js";
import { found, isLost, lost } from "./connection.js";
import { settleLens } from "./lens.js";
import { seconds, settleClock } from "./solving-clock.js";
import { say, settleHands, watchHands } from "./solving-hands.js";
import { canShow, enact, isIdle, settleHistory } from "./solving-history.js";
import { settleLetters, watchLetters } from "./solving-letters.js";
import { isFull } from "./solving-ink.js";
import { announce, fetchPage, fieldsOf, patience, swap } from "./swap.js";

const MOST_AT_A_TIME = 200;
const PATIENCE_MS = 15000;
const WHILE_PAUSED_MS = 2000;

/** What only the server can answer. None waits for a connection, since it would come as a surprise. */
const QUESTIONS = {
  HINT: "A hint needs a connection. Try again when it is back.",
  CHECK: "Check needs a connection. Try again when it is back.",
  "PENCIL-ALL": "Pencil all needs a connection. Try again when it is back.",
  "GIVE-UP": "Showing the answer needs a connection. Try again when it is back.",
};

const table = () => document.getElementById("table");
const form = () => document.getElementById("board-form");
const isOfWords = table().matches(".worded");
const storedAs = `paperplay-unsent ${location.pathname}`;

/** The moves that the server is not known to have, the clock at each, and how many it had before. */
let unsent = { seen: Number(form().elements.seen.value), moves: [], times: [] };
let isSending = false;

function withoutQuestions({ seen, moves, times = moves.map(seconds) }) {
  const isKept = (_, at) => !(moves[at] in QUESTIONS);
  return { seen, moves: moves.filter(isKept), times: times.filter(isKept) };
}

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
  // The first move that has yet to arrive may be the one that stopped the clock.
  const clock = { seconds: unsent.times[0] ?? seconds(), times: unsent.times.slice(0, moves.length).join(" ") };
  for (const [name, value] of Object.entries({ do: "enter", move: moves.join(" "), seen: unsent.seen, ...clock })) {
    body.set(name, value);
  }
  return body;
}

function settle() {
  // After a reload, the page may already show some whose answer was lost.
  settleHistory(unsent.moves.slice(Math.max(0, Number(form().elements.seen.value) - unsent.seen)));
  (isOfWords ? settleLetters : settleHands)();
  settleTabStop();
  settleLens(false);
  settleClock(unsent.times[unsent.times.length - 1]);
}

function show(page) {
  const { news } = table().dataset;
  const advice = () => document.getElementById("advice")?.textContent;
  const adviceBefore = advice();
  if (!swap(page, "table")) return location.reload();
  unsent.seen = Number(form().elements.seen.value);
  const isNewAdvice = advice() && advice() !== adviceBefore;
  // What a hint marks may be anywhere on the board.
  if (isNewAdvice) document.documentElement.classList.remove("zoomed");
  settle();
  if (table().dataset.news !== news) announce(table().dataset.news);
  if (isNewAdvice) document.getElementById("advice").scrollIntoView({ block: "nearest" });
  // The result is above the board, which may have been scrolled up to reach its last squares.
  if (table().dataset.news !== news && table().classList.contains("over")) scrollTo(0, 0);
  if (!("live" in table().dataset)) document.querySelector("#requests .primary")?.focus({ preventScroll: true });
}

/** With no connection, what the server last said was broken may have been put right. */
function sayHowItStands() {
  for (const spot of document.querySelectorAll(".spot.broken")) spot.classList.remove("broken");
  const message = document.getElementById("message");
  message.className = "";
  message.textContent = isFull()
    ? "That is all of it. It will be checked when the connection is back."
    : "Carry on. Undo and Redo work with no connection.";
}

/** On a phone, a hint lies over the message and the heading. */
function putAdviceAway() {
  document.getElementById("advice")?.setAttribute("hidden", "");
}

function cannot(words) {
  const message = document.getElementById("message");
  message.className = "refusal";
  putAdviceAway();
  say(words);
  message.scrollIntoView({ block: "nearest" });
}

function goOnAlone() {
  const asked = unsent.moves.find((move) => move in QUESTIONS);
  const wasLost = isLost();
  unsent = withoutQuestions(unsent);
  store();
  lost("No connection. Carry on: what you write is kept, and will be sent.", () => send(true));
  if (asked) cannot(QUESTIONS[asked]);
  else if (!wasLost) sayHowItStands();
}

async function send(evenIfNone) {
  if (isSending || !(unsent.moves.length || evenIfNone)) return;
  isSending = true;
  const moves = unsent.moves.slice(0, MOST_AT_A_TIME);
  try {
    const { response, page } = await fetchPage(form().action, { body: bodyWith(moves), signal: patience(PATIENCE_MS).signal });
    // What was written just as a room was paused waits until the room goes on.
    if (response.status === 409 && page.querySelector("#table[data-live]")) {
      unsent = withoutQuestions(unsent);
      store();
      found();
      return void setTimeout(send, WHILE_PAUSED_MS);
    }
    // A page that is no puzzle, such as one for an expired form, is reloaded with the moves kept.
    if (page?.getElementById("table")) for (const list of [unsent.moves, unsent.times]) list.splice(0, moves.length);
    show(page);
    store();
    found();
  } catch {
    return goOnAlone();
  } finally {
    isSending = false;
  }
  send();
}

/** Returns the spots that it has changed. */
function play(move) {
  if (isIdle(move)) return [];
  if (isLost() && (move in QUESTIONS || !canShow(move))) {
    cannot(QUESTIONS[move] ?? "Going any further needs a connection.");
    return [];
  }
  const changed = enact(move);
  unsent.moves.push(move);
  unsent.times.push(seconds());
  if (isLost()) sayHowItStands();
  store();
  send();
  return changed;
}

document.addEventListener("submit", (event) => {
  if (event.target.id !== "typed" || (navigator.onLine && !isLost())) return;
  event.preventDefault();
  cannot("A whole word needs a connection. Tap its squares and type there.");
});

document.addEventListener("click", ({ target }) => {
  if (target.id !== "put-away") return;
  putAdviceAway();
  document.getElementById("hint").focus({ preventScroll: true });
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.id !== "choose") return;
  const { warns, shows_clock: showsClock } = target.form.elements;
  const choices = ["as", warns.checked ? "" : "quiet", showsClock.checked ? "" : "untimed"];
  document.cookie = `solving=${choices.filter(Boolean).join("-")}; path=/; max-age=31536000; samesite=lax`;
  document.getElementById("clock").hidden = !showsClock.checked;
  send(true);
});

// The time is saved on leaving. Any unsent moves wait in storage for the next visit.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && "live" in table().dataset) navigator.sendBeacon(form().action, bodyWith([]));
});
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("online", () => send(isLost()));

document.cookie = `zone=${-new Date().getTimezoneOffset()}; path=/; max-age=31536000; samesite=lax`;
try {
  if ("live" in table().dataset) unsent = withoutQuestions(JSON.parse(localStorage.getItem(storedAs)) ?? unsent);
} catch {
  // As above.
}
(isOfWords ? watchLetters : watchHands)(play);
settle();
store();
send();
