// Tells the site what is in an answer box as it is typed, so that it counts when time ends.

import { fieldsOf } from "./swap.js";

const PAUSE_MS = 120;
const RETRY_MS = 1500;
const COMPLAIN_MS = 1200;

/** The form with words that the site has yet to hear. */
let unheard = null;
let isSending = false;
let complaint;

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

function send(form) {
  const body = fieldsOf(form, { name: "do", value: "keep" });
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
  while (unheard?.isConnected && "countsUnsent" in unheard.dataset) {
    const form = unheard;
    unheard = null;
    const response = await send(form).catch(() => null);
    if (!response || response.status >= 500) {
      report(form, "No connection, so this does not count yet.");
      unheard ??= form;
      await pause(RETRY_MS);
    } else if (response.ok || response.status === 422) {
      report(form, await response.text());
      await pause(PAUSE_MS);
    }
  }
  isSending = false;
}

document.addEventListener("input", ({ target }) => {
  if (target.name !== "move" || !("countsUnsent" in target.form.dataset)) return;
  clearTimeout(complaint);
  unheard = target.form;
  if (!isSending) catchUp();
});

addEventListener("pagehide", () => unheard && send(unheard));

// Enter goes on to the next of several boxes, and sends from the last.
document.addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || box.getAttribute("enterkeyhint") !== "next") return;
  event.preventDefault();
  const boxes = [...box.form.querySelectorAll("[name=move]")];
  boxes[boxes.indexOf(box) + 1].focus();
});
