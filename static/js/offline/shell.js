// With no signal, this page stands at every address. It holds Python, and shows the site in a frame.

import { ask } from "./asking.js";
import { Python } from "./python.js";

const LOOK_EVERY_MS = 8000;
const FOLLOW_MS = 200;
const KEEP_COMPILED_MS = 20000;
const HIDDEN_MS = 200;
const MOST_LISTED = 5;

const starting = document.getElementById("starting");
const frame = document.createElement("iframe");
const isAMatch = () => location.pathname.startsWith("/m/");

// A form that was sent with no signal is not to be sent again by a reload.
const form = decodeURIComponent(document.body.dataset.form);
history.replaceState(null, "", location.href);

const state = ask({ do: "state" });
const holding = state.then(({ copy }) => new Python(document.body.dataset.python, copy));
let isOnline = false;

navigator.serviceWorker.onmessage = async ({ data, ports: [port] }) => {
  const python = await holding;
  if (data.do === "call") {
    // A tab that is in view answers first, since a phone may put the others to sleep.
    const reply = () => port.postMessage(python.stamps);
    return document.hidden ? setTimeout(reply, HIDDEN_MS) : reply();
  }
  port.postMessage(await python.answer(data.asked).catch((error) => ({ failure: String(error) })));
};

function listTheGames({ games }) {
  const begun = games.filter((one) => !one.finished).sort((one, other) => other.updated.localeCompare(one.updated));
  for (const { id, name } of begun.slice(0, MOST_LISTED)) {
    const link = Object.assign(document.createElement("a"), { href: `/m/${id}/`, textContent: `Carry on: ${name}`, className: "button" });
    document.getElementById("begun").append(link);
  }
}

/** The address and the title are the frame's, so that a reload or a bookmark comes back to it. */
function follow() {
  const { href } = frame.contentDocument?.location ?? {};
  if (!href?.startsWith(location.origin)) return;
  if (href !== location.href) history.replaceState(null, "", href);
  document.title = frame.contentDocument.title;
}

async function lookForASignal() {
  const found = await ask({ do: "sync", address: location.pathname }).catch(() => null);
  isOnline = Boolean(found);
  if (found?.moved) frame.contentWindow.location.replace(`/m/${found.moved}/`);
}

async function firstAddress() {
  if (!form) return location.href;
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  return (await fetch(location.href, { method: "POST", body: form, headers, referrerPolicy: "strict-origin" })).url;
}

async function start() {
  const python = await holding;
  await python.started;
  frame.title = "The site, on this device";
  frame.referrerPolicy = "strict-origin";
  frame.allow = "fullscreen; screen-wake-lock; web-share; clipboard-write; autoplay";
  frame.src = await firstAddress();
  frame.onload = () => {
    follow();
    // Between games, the site itself takes over again.
    if (isOnline && !isAMatch()) return location.reload();
    starting.hidden = true;
    frame.focus();
  };
  document.body.append(frame);
  setInterval(follow, FOLLOW_MS);
  setInterval(lookForASignal, LOOK_EVERY_MS);
  addEventListener("online", lookForASignal);
  setTimeout(() => python.keepCompiled().catch(() => {}), KEEP_COMPILED_MS);
}

// A link that is pressed while Python starts only changes where the frame will open.
starting.addEventListener("click", (event) => {
  const link = event.target.closest("#begun a");
  if (!link) return;
  event.preventDefault();
  history.replaceState(null, "", link.href);
  if (frame.isConnected) frame.src = link.href;
  document.getElementById("progress").textContent = "Opening it…";
});

if (isAMatch()) {
  document.getElementById("progress").textContent = "There is no signal. Your game will be back in a moment…";
  document.getElementById("begun").hidden = true;
}
state.then(listTheGames);
start().catch(() => {
  document.getElementById("progress").textContent = "The games could not start on this device. All that you played is kept. Try again when you have a signal.";
});
