// A list's table follows its box, and its buttons work in place. The server does all of the reading.
import { found, lost } from "./connection.js";
import "./remember.js";
import { submitterOf, swap, whenSettled } from "./swap.js";

const PASTING_MS = 200;
const TYPING_MS = 700;
const SAVING = ["save", "split"];

const form = document.querySelector(".list-editor");
const field = (id) => document.getElementById(id);

/** Buttons wait their turn, because each is sent with the table that the one before returned. */
const waiting = [];
let changes = 0;
let shownUpTo = 0;
let isBusy = false;
let isSaving = false;

async function pageAfter(button) {
  const body = new FormData(form);
  if (button?.name) body.append(button.name, button.value);
  const response = await fetch(form.action, { method: "POST", body, headers: { "X-Swap": "1" } });
  if (response.status >= 500) throw new Error("The server could not answer.");
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function show(page, button) {
  const wanted = page.querySelector(".cells [autofocus]")?.id ?? button?.then ?? document.activeElement.id;
  field("id_file").value = "";
  if (!swap(page, form.id)) return say(page.querySelector("main .leaf p")?.textContent ?? "Reload the page.");
  if (wanted !== document.activeElement.id) field(wanted)?.focus();
  // What outlasts Back and a reload is the table as it now is.
  field("table-state").dispatchEvent(new Event("input", { bubbles: true }));
}

function say(words) {
  const fault = Object.assign(document.createElement("p"), { className: "notice problem", textContent: words });
  field("said").replaceChildren(fault);
}

async function catchUp() {
  if (isBusy) return;
  isBusy = true;
  form.setAttribute("aria-busy", "true");
  try {
    while (waiting.length || shownUpTo !== changes) {
      const [button] = waiting;
      const wasPressed = waiting.length > 0;
      if (SAVING.includes(button?.name)) {
        // With no connection, sending the form would leave this page for the browser's error.
        await fetch("/healthz", { cache: "no-store" });
        waiting.length = 0;
        shownUpTo = changes;
        return save(button);
      }
      const upTo = changes;
      const page = await pageAfter(button);
      found();
      // An answer that knows nothing of the latest typing would wipe it, so that is asked again.
      if (upTo !== changes) continue;
      if (wasPressed) waiting.shift();
      shownUpTo = upTo;
      const hadDoubt = field("doubt");
      show(page, button);
      // A press that came before the doubt did is no answer to it.
      if (field("doubt") && !hadDoubt) waiting.length = 0;
    }
  } catch {
    waiting.length = 0;
    lost("No connection, so nothing is saved. What you typed is still here.", catchUp);
  } finally {
    isBusy = false;
    form.removeAttribute("aria-busy");
  }
}

function save(button) {
  setTimeout(() => {
    isSaving = true;
    field(button.id).click();
    isSaving = false;
  });
}

const afterPasting = whenSettled(catchUp, PASTING_MS);
const afterTyping = whenSettled(catchUp, TYPING_MS);

function isTooLarge(input) {
  const isOver = input.files?.[0]?.size > 1024 * input.dataset.most;
  if (!isOver) return false;
  input.value = "";
  say(`A file can be up to ${input.dataset.limit} here, and this is larger.`);
  return true;
}

form.addEventListener("input", ({ target }) => {
  if (target.id === "table-state" || isTooLarge(target)) return;
  changes += 1;
  (target.closest(".cells") ? afterTyping : afterPasting)();
});

form.addEventListener("restored", () => {
  changes += 1;
  catchUp();
});

form.addEventListener("submit", (event) => {
  const button = submitterOf(event);
  if (isSaving) return;
  event.preventDefault();
  waiting.push(button && { id: button.id, name: button.name, value: button.value, then: button.dataset.then });
  catchUp();
});
