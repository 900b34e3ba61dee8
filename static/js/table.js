// A page with a board: sends its forms without a reload, and listens for the other side's moves.
// It holds no rules. The server says what each press means.

import { settleTabStop } from "./board-keys.js";
import { watchDrags } from "./board-pointer.js";
import { watchStretches } from "./board-stretch.js";
import { found, lost } from "./connection.js";
import { settleHearing } from "./hearing.js";
import { settleLens } from "./lens.js";
import { foreshadow, forgetForeshadows, watchForMarks } from "./marks.js";
import { listen, POLL_MS, SLACK_MS } from "./news.js";
import { settlePads } from "./pad.js";
import { forgetter, moveTo, restoreAll } from "./remember.js";
import { handOf, settleRhythm, stillOffered } from "./rhythm.js";
import { settleSpelling, showTrail } from "./spelling.js";
import { settleStage } from "./stage.js";
import { announce, fetchPage, fieldsOf, patience, submitterOf, swap } from "./swap.js";
import { speak, startTimer } from "./table-extras.js";
import "./unsent.js";

const THINKING_MS = 350;
const CROWD_MS = 500;

/** Where the focus goes when what had it is gone. */
const ONWARD = `#requests .primary, #ways-on .primary, #take-over,
  .entry:not(.sent, .spelt) [name=move], .entry.sent .primary, .cover-note .primary, .hosting .primary, .practising .controls .primary`;

const table = () => document.getElementById("table");

/** Requests wait their turn, because each is built from the page that the one before returned. */
const waiting = [];
let busy = null;
let version = 0;
let isBehind = false;

/** An answer that was sent with no connection, to go again when there is one. */
let owed = null;

/** What a form was made for. A request is dropped if this changes while it waits. */
function turnOf(formId) {
  const form = document.getElementById(formId);
  return form?.dataset.turn ?? form?.elements.seen?.value;
}

/** A key or a die is for whoever tapped it, however many of their own taps were ahead of it. */
function isStillMeant({ formId, button, turn, hand, quick }) {
  return quick ? stillOffered(button.id, hand) : turn === turnOf(formId);
}

/** What was tapped after a quick control, as Bank is after Roll, was meant to follow it. */
function carryOver({ formId, hand, turn }) {
  if (hand !== handOf(document.getElementById(formId))) return;
  for (const one of waiting) if (one.formId === formId && one.turn === turn) one.turn = turnOf(formId);
}

function show({ response, page }, isOwn) {
  const before = { ...table().dataset, focus: document.activeElement };
  const drawNewMarks = watchForMarks();
  if (!swap(page, "table")) return false;
  drawNewMarks();
  settleLens(table().dataset.news !== before.news);
  settlePads();
  settleStage();
  settleHearing();
  showTrail();
  document.title = `${page.title} · ${document.documentElement.dataset.site}`;
  version += 1;
  const { news, prompt, next } = table().dataset;
  const tabStop = settleTabStop();
  if (before.focus !== document.body && (!before.focus.isConnected || before.focus.disabled)) {
    // A word that is tapped out must not bring up a phone's own keyboard.
    const spelt = table().querySelector(before.focus.name === "move" ? ".spelt [name=move]" : ".spelt button");
    const onward = table().querySelector(ONWARD) ?? spelt;
    // A key that is spent once pressed leaves the focus with its row, or with what completes the move.
    const row = before.focus.isConnected ? before.focus.closest(".palette") : null;
    row?.setAttribute("tabindex", "-1");
    const nearby = row && (table().querySelector("#confirm:enabled") ?? row);
    ((isOwn && onward) || nearby || tabStop || document.getElementById("main")).focus({ preventScroll: true });
  }
  if (news !== before.news) {
    announce(`${news} ${prompt ?? ""}`);
    speak(news);
  } else if (isOwn) {
    announce(prompt || document.getElementById("message")?.textContent);
    if (document.querySelector(".read-back")) speak(prompt);
  }
  startTimer();
  document.dispatchEvent(new Event("tableshown"));
  if (response.redirected && response.url !== location.href) {
    moveTo(response.url, { push: true });
  }
  restoreAll();
  // A cover is shorter than the board that it replaces, and may be above where the page was left.
  if (isOwn && table().dataset.screen !== before.screen) scrollTo(0, 0);
  if (next && !before.next) request({ address: next, moves: true });
  return true;
}

const boxesOf = (form) => [...(form?.elements ?? [])].filter((field) => field.matches("[type=text], textarea"));
const typedIn = (formId) => boxesOf(document.getElementById(formId)).map((box) => box.value).join("");

function sendWhatIsOwed() {
  const one = owed;
  owed = null;
  if (one && isStillMeant(one) && one.typed === typedIn(one.formId)) request(one);
}

async function send({ formId, button, address, moves, afresh }) {
  const form = document.getElementById(formId);
  const boxes = boxesOf(form);
  const ids = boxes.map((box) => box.id);
  const forget = form && forgetter(form);
  let answer;
  if (afresh) form.elements.draft.value = "";
  if (form?.method === "post") {
    const { signal } = patience(button?.value === "hint" ? undefined : SLACK_MS);
    answer = await fetchPage(form.action, { body: fieldsOf(form, button), signal });
  } else {
    address ??= `${form.action}?${fieldsOf(form, button)}`;
    answer = await fetchPage(address);
  }
  const { ok, redirected } = answer.response;
  if (ok) forget?.();
  if (!show(answer, true)) return location.reload();
  if (address && !redirected) moveTo(address, { push: moves });
  // Someone else has moved, so whatever waits was meant for another position.
  if (answer.response.status === 409) waiting.length = 0;
  if (!ok) return document.getElementById("message")?.scrollIntoView({ block: "nearest" });
  for (const box of boxes) if (ids.includes(box.id)) box.value = "";
}

const nameOf = (one) => [one?.formId, one?.button?.id, one?.address].join();

async function request(one) {
  // Someone who taps again because nothing has happened yet means it once, except on a key, a die or Undo.
  if (!one.quick && nameOf(one) === nameOf(waiting[waiting.length - 1] ?? busy)) return;
  waiting.push({ ...one, turn: turnOf(one.formId), hand: handOf(document.getElementById(one.formId)) });
  if (busy) return;
  listener.letGo();
  while (waiting.length) {
    busy = waiting.shift();
    owed = null;
    if (!isStillMeant(busy)) continue;
    table().setAttribute("aria-busy", "true");
    table().classList.toggle("committing", busy.button?.name !== "press" || Boolean(busy.plays));
    try {
      await send(busy);
      if (busy.quick) carryOver(busy);
      settleRhythm();
      found();
    } catch {
      waiting.length = 0;
      const typed = typedIn(busy.formId);
      owed = typed && !busy.quick ? { ...busy, typed } : null;
      lost(`No connection. Your game is safe. ${owed ? "That will be sent when it is back." : "Try that again in a moment."}`, catchUp);
    }
    table().removeAttribute("aria-busy");
    forgetForeshadows();
    for (const { button } of waiting) document.getElementById(button?.id)?.classList.add("pending");
  }
  busy = null;
  forgetForeshadows();
  settleSpelling();
  // The computer's reply comes a moment later, so that the two moves are seen as two.
  if (!("thinking" in table().dataset)) listener.wake();
}

function press(form, element) {
  if (element?.matches(".spot")) foreshadow(element);
  const button = element && { id: element.id, name: element.name, value: element.value };
  const quick = Boolean(element?.matches("[data-quick]"));
  request({ formId: form.id, button, quick, plays: !quick && Boolean(element?.matches(".instant .spot")) });
}

/** What this page knows that the server does not, so that an update can keep it. */
function halfMade() {
  const fields = document.getElementById("board-form")?.elements;
  if (!fields) return {};
  return {
    "X-Draft": encodeURIComponent(fields.draft?.value ?? ""),
    "X-Seen": fields.seen.value,
    "X-Look": fields.look ? fields.seat.value : "",
  };
}

function askForNews() {
  const { changes, live, thinking } = table().dataset;
  if (!changes || busy || (live === undefined && !isBehind)) return null;
  return { address: changes, headers: halfMade(), takesLong: thinking !== undefined, version };
}

function hear(answer, asked) {
  isBehind = false;
  if (answer.response.status === 404) {
    // It has been deleted, so its names and words must go from this screen too.
    delete table().dataset.changes;
    const room = document.getElementById("following")?.dataset.room;
    if (room) location.assign(room);
    else location.reload();
    return POLL_MS;
  }
  const isNews = answer.page && !busy && asked.version === version && show(answer, false);
  found();
  setTimeout(sendWhatIsOwed);
  if ("thinking" in table().dataset) return THINKING_MS;
  // In a crowd, asking again at once would hold up those who have yet to get this news.
  if (isNews) return "busy" in table().dataset ? CROWD_MS : 0;
}

/** A move may have arrived though its answer did not, even where nobody else is playing. */
function catchUp() {
  isBehind = true;
  listener.look();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-swap")) return;
  event.preventDefault();
  press(form, submitterOf(event));
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-swap]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  request({ address: link.href });
});

document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
  if (target.closest("a[data-slow]") && !(ctrlKey || metaKey || shiftKey)) table().classList.add("slow");
});

// Back and Forward show the match as it stands now, never as it was.
window.addEventListener("popstate", () => location.hash || location.reload());
window.addEventListener("pageshow", (event) => event.persisted && location.reload());

watchDrags((spot) => press(spot.form, spot));
watchStretches((first, last) => {
  const value = `${first.value} ${last.value}`;
  request({ formId: first.form.id, button: { id: value, name: "press", value }, afresh: true });
});
settleTabStop();
settleLens();
settlePads();
settleStage();
settleHearing();
startTimer();
const listener = listen({
  ask: askForNews,
  hear,
  fail: () => lost("No connection. Your game is safe, and will carry on when it is back.", catchUp),
});
