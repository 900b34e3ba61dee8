// Fetches a page and changes this one to match, keeping focus, open folds and what is being typed.

import { Idiomorph } from "./vendor/idiomorph.js";

// A hint may wait behind a whole class's.
const PATIENCE_MS = 70000;
const OURS_TO_KEEP = new Set(["nonce", "open", "tabindex"]);

/** A form's fields, with the button that sent it. */
export function fieldsOf(form, button) {
  const fields = new URLSearchParams(new FormData(form));
  // A form that came in an update has no token, and logging in elsewhere changes the cookie's.
  const token = /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1];
  if (token && fields.has("csrfmiddlewaretoken")) fields.set("csrfmiddlewaretoken", token);
  if (button?.name) fields.append(button.name, button.value);
  return fields;
}

let lastPressed = null;
addEventListener("click", ({ target }) => (lastPressed = target.closest?.("button")), true);

/** The button that sent a form. Safari before 15.4 does not say. */
export function submitterOf(event) {
  return event.submitter ?? (lastPressed?.form === event.target ? lastPressed : null);
}

/** Safari before 16 has no `AbortSignal.timeout`. */
export function patience(milliseconds = PATIENCE_MS) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller;
}

/** The parts that this page has, which need not be sent again. */
const digests = () => [...document.querySelectorAll("[data-digest]")].map((part) => part.dataset.digest);

/** Resolves to the response and its page. `page` is null if there is nothing new. */
export async function fetchPage(address, { body, signal, headers } = {}) {
  const response = await fetch(address, {
    method: body ? "POST" : "GET",
    headers: { "X-Swap": "1", "X-Parts": digests().join(" "), ...headers },
    body,
    signal: signal ?? patience().signal,
  }).catch((error) => {
    if (body) dispatchEvent(new CustomEvent("unanswered", { detail: { address, body } }));
    throw error;
  });
  document.documentElement.dataset.trouble = response.headers.get("X-Said") ?? "";
  if (response.status >= 500) throw new Error("The server could not answer.");
  if (response.status === 204) return { response, page: null };

  // The new page's style elements must carry this page's nonce.
  const theirs = /'nonce-([^']+)'/.exec(response.headers.get("Content-Security-Policy"))?.[1];
  const ours = document.querySelector("script[nonce]")?.nonce;
  const text = await response.text();
  const html = theirs && ours ? text.replaceAll(theirs, ours) : text;
  dispatchEvent(new Event("pagefetched"));
  return { response, text, page: new DOMParser().parseFromString(html, "text/html") };
}

/** `data-keep` may name whose text it is. One person's secret is never left for the next. */
function keepsItsText(node, next) {
  if (!node.hasAttribute?.("data-keep")) return false;
  if (node.id === next.id && node.dataset.keep === next.dataset.keep) return true;
  node.value = next.value;
  return false;
}

/** Morphs the element with this id. Returns false if the new page has none. */
export function swap(page, id) {
  const fresh = page.getElementById(id);
  if (!fresh) return false;
  for (const standIn of fresh.querySelectorAll("[data-same]")) {
    const same = document.getElementById(standIn.dataset.same).cloneNode(true);
    same.dataset.same = "";
    standIn.replaceWith(same);
  }
  Idiomorph.morph(document.getElementById(id), fresh, {
    ignoreActiveValue: document.activeElement?.matches("input, textarea"),
    callbacks: {
      beforeAttributeUpdated: (name) => !OURS_TO_KEEP.has(name),
      beforeNodeMorphed: (node, next) => !next.hasAttribute?.("data-same") && !keepsItsText(node, next),
    },
  });
  // A part that was kept has forms of its own, which must now say what the others do.
  const seen = document.getElementById("board-form")?.elements.seen?.value;
  for (const field of document.querySelectorAll("[data-digest] [name=seen]")) field.value = seen;
  return true;
}

/** Tells a screen reader. */
export function announce(words) {
  const line = document.createElement("p");
  line.textContent = words;
  document.getElementById("announcements").replaceChildren(line);
}

/** Runs `action` once calls have stopped for a moment. */
export function whenSettled(action, milliseconds) {
  let timer;
  return (...details) => {
    clearTimeout(timer);
    timer = setTimeout(() => action(...details), milliseconds);
  };
}
