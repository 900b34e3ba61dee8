// The page with the button that keeps the site on this device, and the one that removes it.

import { ask, markAsKept } from "./asking.js";
import { Python } from "./python.js";

/** Asking for these compiles what most visits need. */
const USUAL = ["/", "/mine/", "/daily/", "/games/sudoku/", "/games/sudoku/play/", "/games/tetrominoes/play/"];
const STARTED = ["/games/sudoku/play/", "/games/tetrominoes/play/"];
const DOWNLOADING = 0.8;
const TROUBLES = {
  signal: "The download stopped. Press the button again when you have a signal, and it will carry on.",
  full: "This device is too full. Free about 60 MB, and press the button again.",
  python: "This browser cannot run the games by itself. Try a newer one, or print a book.",
};

const part = (id) => document.getElementById(id);

function show(id) {
  for (const one of document.querySelectorAll("[data-stage]")) one.hidden = one.id !== id;
}

function whyNot() {
  if (!window.isSecureContext) return "plain";
  const smallest = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 13, 1, 0);
  // A module with an empty section of exceptions' tags, which Python's runtime needs.
  const canRun = window.WebAssembly?.validate(smallest);
  return navigator.serviceWorker && window.caches && window.indexedDB && canRun ? "" : "old";
}

/** Proves that it works here, while there is still a signal. Nothing that it plays is kept. */
async function tryIt(copy) {
  const python = new Python(part("keeping").dataset.python, copy);
  const headers = [["Content-Type", "application/x-www-form-urlencoded"]];
  const open = (path, method = "GET") => python.answer({ url: location.origin + path, method, headers, body: "", things: [], gone: [] });
  try {
    for (const [at, path] of USUAL.entries()) {
      if ((await open(path)).status >= 500) throw new Error("A page failed.");
      part("share").value = DOWNLOADING + ((1 - DOWNLOADING) * (at + 1)) / (USUAL.length + 1);
    }
    for (const path of STARTED) {
      const match = new Map((await open(path, "POST")).headers).get("Location");
      if (match) await open(match);
    }
    await python.keepCompiled();
  } catch (error) {
    throw new Error(/Quota/.test(error.message) ? "full" : "python", { cause: error });
  } finally {
    python.stop();
  }
}

async function keep() {
  show("busy");
  part("trouble").hidden = true;
  try {
    await navigator.serviceWorker.register("/offline/service.js", { scope: "/" });
    await ask({ do: "keep" }, (share) => (part("share").value = DOWNLOADING * share));
    await tryIt((await ask({ do: "state" })).copy);
    markAsKept(true);
    navigator.storage?.persist?.();
    await settle();
    part("ready").focus();
  } catch (error) {
    if (error.message === "python") await erase();
    part("trouble").textContent = TROUBLES[error.message] ?? TROUBLES.signal;
    part("trouble").hidden = false;
    show("to-keep");
  }
}

async function unsent() {
  return (await ask({ do: "state" })).games.filter((one) => one.isUnsent);
}

function list(games, id) {
  const lines = games.map(({ name, updated, refused }) => {
    const when = new Date(updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return Object.assign(document.createElement("li"), { textContent: `${name}, ${when}. ${refused ?? ""}` });
  });
  part(id).replaceChildren(...lines);
  part(id).parentElement.hidden = !lines.length;
}

async function erase() {
  await ask({ do: "erase" });
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  markAsKept(false);
}

async function remove() {
  await ask({ do: "sync", address: "/" }).catch(() => {});
  const games = await unsent();
  if (!games.length) return removeAnyway();
  show("removing");
  list(games, "to-lose");
  part("removing").focus();
}

async function removeAnyway() {
  await erase();
  show("removed");
}

async function settle() {
  const isKept = document.cookie.includes("offline=1") && (await navigator.serviceWorker.getRegistration());
  if (!isKept || !(await ask({ do: "state" })).copy) return show("to-keep");
  show("ready");
  list(await unsent(), "unsent");
}

part("keep").addEventListener("click", keep);
part("remove").addEventListener("click", remove);
part("remove-anyway").addEventListener("click", removeAnyway);
part("stay").addEventListener("click", settle);

if (whyNot()) show(whyNot());
else settle();
