// Keeps a device with its room: it follows the leader from game to game, and shows what has changed.

import { found, lost } from "./connection.js";
import { listen, SLACK_MS } from "./news.js";
import { fetchPage, fieldsOf, submitterOf, swap } from "./swap.js";

const BREATH_MS = 300;
const MOST_MARKS = 500;
const TO_SEE_THE_END_MS = 5000;

const page = () => document.getElementById("room");
const cover = document.getElementById("following");
const home = (page() ?? cover)?.dataset.room;
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

let revision = page() && !("follows" in page().dataset) ? page().dataset.revision : -1;
let round;
let isSending = false;
let version = 0;

/** A form that the leader has open would lose what is chosen in it. */
const isBeingChanged = () => document.activeElement?.matches("[data-holds] :is(input, select)") || page().querySelector("[data-changed], #knock");

const MARKS = "paperplay-marks";
const marked = () => JSON.parse(localStorage.getItem(MARKS)) ?? [];

function restoreMarks() {
  try {
    for (const mark of document.querySelectorAll(".to-mark input")) mark.checked = marked().includes(mark.id);
  } catch {
    // Storage is blocked, so marks last only as long as this page.
  }
}

function show(fresh) {
  version += 1;
  if (!fresh || !swap(fresh, "room")) return location.assign(location.pathname);
  restoreMarks();
  document.dispatchEvent(new Event("roomshown"));
}

async function refresh() {
  if (isSending || isBeingChanged()) return;
  const asked = version;
  const { page: fresh } = await fetchPage(location.pathname);
  if (asked === version && !isSending && !isBeingChanged()) show(fresh);
}

async function follow(news) {
  const isTheSameRound = round === news.round;
  // A page that has only just come is not fetched again, which would wipe a refusal from it.
  const isFresh = revision === -1 && page()?.dataset.revision === String(news.revision);
  ({ revision, round } = news);
  document.dispatchEvent(new Event("roomchange"));
  document.getElementById("knocking")?.toggleAttribute("hidden", !news.knocks);
  if (cover) cover.hidden = !news.paused;
  if (cover) document.getElementById("main").inert = news.paused;
  const follows = cover || "follows" in page().dataset;
  if (follows && ![news.address, ...news.others].includes(location.pathname)) {
    // Whoever has just finished sees how it ended, unless the leader has moved everyone on.
    if (cover && isTheSameRound) await pause(TO_SEE_THE_END_MS * Number(Boolean(document.querySelector("#table.over"))));
    location.assign(news.address);
    await pause(SLACK_MS);
  } else if (page() && !isFresh) await refresh();
}

function keepUpWith(addressOf, onNews) {
  listen({
    ask: () => addressOf() && { address: addressOf() },
    async hear({ response, text }, { address }) {
      if (response.status === 404 && address.startsWith(home)) {
        location.assign(home);
        return SLACK_MS;
      }
      const rest = response.status === 200 ? await onNews(text) : undefined;
      if (page()) found();
      return rest;
    },
    fail: () => page() && lost("No connection. The room is safe, and will carry on when it is back.", refresh),
  });
}

async function keepFresh() {
  for (;;) {
    await pause(1000 * page().dataset.every);
    if (!document.hidden) await refresh().catch(() => {});
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!page()?.contains(form) || !form.hasAttribute("data-swap")) return;
  event.preventDefault();
  const button = submitterOf(event) ?? form.querySelector("button");
  isSending = true;
  try {
    const { response, page: fresh } = await fetchPage(form.action, { body: fieldsOf(form, button) });
    if (response.ok && form.id === "add") form.reset();
    if (response.ok && !/^(more|less|add) ?/.test(button.value)) button.closest("[data-holds], .bouts details, #ending, #afresh")?.removeAttribute("open");
    delete form.dataset.changed;
    show(fresh);
    document.querySelector("#room .problem")?.scrollIntoView({ block: "nearest" });
  } catch {
    lost("No connection. Try that again in a moment.", refresh);
  } finally {
    isSending = false;
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.closest("[data-holds]")) target.form.dataset.changed = "";
  if (!target.matches(".to-mark input")) return;
  try {
    const others = marked().filter((id) => id !== target.id);
    localStorage.setItem(MARKS, JSON.stringify([...others.slice(-MOST_MARKS), ...(target.checked ? [target.id] : [])]));
  } catch {
    // As above.
  }
});
document.addEventListener("toggle", ({ target }) => target.open || target.querySelector("form")?.removeAttribute("data-changed"), true);

if (home) {
  keepUpWith(
    () => `${home}changes?after=${revision}`,
    async (text) => {
      await follow(JSON.parse(text));
      return page() && !("follows" in page().dataset) ? BREATH_MS : 0;
    },
  );
}
if (page()) {
  restoreMarks();
  addEventListener("storage", restoreMarks);
  keepUpWith(() => page().dataset.match, () => refresh().then(() => BREATH_MS));
  if (page().dataset.every) keepFresh();
}
