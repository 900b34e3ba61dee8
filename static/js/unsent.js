// Tells the site what is in an answer box as it is typed, so that it counts when time ends.

import { fieldsOf } from "./swap.js";

const PAUSE_MS = 120;
const RETRY_MS = 1500;
const COMPLAIN_MS = 1200;

/** The box with words that the site has yet to hear. */
let unheard = null;
let isSending = false;
let complaint;

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** The form that a box counts for, if it counts unsent. Words instead of a drawing go with the pad. */
function formFor(box) {
  if (box.name === "move") return "countsUnsent" in box.form.dataset ? box.form : null;
  const pad = document.querySelector("form.pad");
  return box.name && pad?.dataset.boxesThatCount === box.name ? pad : null;
}

function send(box) {
  const form = formFor(box);
  const body = fieldsOf(form, { name: "do", value: "keep" });
  if (box.name !== "move") {
    body.set("prefix", box.name.slice("box:".length));
    body.set("move", box.value);
  }
  return fetch(form.action, { method: "POST", headers: { "X-Swap": "1" }, body, keepalive: true });
}

/** Half a number is no number, so a complaint waits until the typing has stopped. */
function report(form, problem) {
  const line = form.querySelector(".kept");
  const isEmpty = [...form.querySelectorAll("[name=move]")].every((box) => !box.value.trim());
  const show = () => {
    line.textContent = problem || (isEmpty ? "" : "This counts if time runs out.");
    line.classList.toggle("refusal", Boolean(problem));
  };
  clearTimeout(complaint);
  if (problem) complaint = setTimeout(show, COMPLAIN_MS);
  else show();
}

/** One request at a time, so that the last words typed are the last to arrive. */
async function catchUp() {
  isSending = true;
  while (unheard?.isConnected && formFor(unheard)) {
    const [box, form] = [unheard, formFor(unheard)];
    unheard = null;
    const response = await send(box).catch(() => null);
    if (!response || response.status >= 500) {
      report(form, "No connection, so this does not count yet.");
      unheard ??= box;
      await pause(RETRY_MS);
    } else if (response.ok || response.status === 422) {
      report(form, await response.text());
      await pause(PAUSE_MS);
    }
  }
  isSending = false;
}

document.addEventListener("input", ({ target }) => {
  if (!formFor(target)) return;
  clearTimeout(complaint);
  unheard = target;
  if (!isSending) catchUp();
});

addEventListener("pagehide", () => unheard?.isConnected && formFor(unheard) && send(unheard));

// A box that takes one guess after another is empty again once it is sent.
document.addEventListener("submit", ({ target: form }) => {
  if (form.matches(".entry[data-counts-unsent]")) form.querySelector(".kept").textContent = "";
});

// Enter goes on to the next of several boxes, and sends from the last.
document.addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || box.getAttribute("enterkeyhint") !== "next") return;
  event.preventDefault();
  const boxes = [...box.form.querySelectorAll("[name=move]")];
  boxes[boxes.indexOf(box) + 1].focus();
});
