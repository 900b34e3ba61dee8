// What is typed into a form outlasts Back and a reload. It stays in this tab, and goes with it.
//
// A form asks with `data-remember`, which may list the only names to keep, or by holding a
// `data-base` field: what the form was made from, which must come back along with the text.
// With `data-resumed` it takes up what was last carried over in this tab, from any visit.

const visit = history.state?.visit ?? Math.random().toString(36).slice(2);
// This makes a reload a plain visit, so a form that can only be sent again asks to be left alone.
if (!document.querySelector("[data-resend]")) history.replaceState({ visit }, "");

const SENT = "paperplay-sent";

/** The key that each form was last filled in from. */
const filled = new WeakMap();

/** Changes the address, and stays the same visit. */
export function moveTo(address, { push = false } = {}) {
  history[push ? "pushState" : "replaceState"]({ visit }, "", address);
}

const isRemembered = (form) => "remember" in form.dataset || form.querySelector("[data-base]");
const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const stateOf = (field) => (isTick(field) ? field.checked : field.value);

function keyOf(form) {
  const isLooking = Boolean(form.elements.look);
  return [visit, location.pathname, form.getAttribute("id"), form.dataset.turn, isLooking].join();
}

/** One of a list of rows is known by its row's id too, since the rows may have been reordered. */
function nameOf(field) {
  const row = /^(.+-\d+)-/.exec(field.name)?.[1];
  return [field.id || field.name, row && field.form.elements[`${row}-id`]?.value].join();
}

function fieldsIn(form) {
  const only = form.dataset.remember?.split(" ").filter(Boolean) ?? [];
  return [...form.elements].filter(
    (field) =>
      field.matches("textarea, select, input:not([type=file], [type=password], [type=submit])") &&
      (field.type !== "hidden" || "base" in field.dataset) &&
      !("forget" in field.dataset) &&
      (!only.length || only.includes(field.name)),
  );
}

function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    // Storage is blocked or full, so the text lasts as long as the page.
    return null;
  }
}

const lastOf = (form) => `last ${form.dataset.remember}`;

function save(form) {
  const states = Object.fromEntries(fieldsIn(form).map((one) => [nameOf(one), stateOf(one)]));
  withStorage((storage) => storage.setItem(keyOf(form), JSON.stringify(states)));
}

/** For a form whose page has moved to another address, which a reload would open. */
export function carryOver(form) {
  save(form);
  filled.set(form, keyOf(form));
  withStorage((storage) => storage.setItem(lastOf(form), JSON.stringify(keyOf(form))));
}

/** Returns a function that drops what is kept for the form as it now is. */
export function forgetter(form) {
  const key = keyOf(form);
  return () => withStorage((storage) => storage.removeItem(key));
}

const stored = (key) => withStorage((storage) => JSON.parse(storage.getItem(key)));

/** The last form that was sent has been saved, and so have its earlier tries. */
export function forgetWhatWasSent() {
  const { keys } = stored(SENT) ?? { keys: [] };
  withStorage((storage) => [...keys, SENT].forEach((key) => storage.removeItem(key)));
}

function restore(form) {
  const states = stored(keyOf(form)) ?? stored("resumed" in form.dataset && stored(lastOf(form))) ?? {};
  form.dispatchEvent(new CustomEvent("restoring", { bubbles: true, detail: Object.keys(states) }));
  const differing = fieldsIn(form).filter(
    (field) => nameOf(field) in states && states[nameOf(field)] !== stateOf(field),
  );
  const typed = differing.filter((field) => field.type !== "hidden");
  if (!typed.length) return;
  for (const field of differing) field[isTick(field) ? "checked" : "value"] = states[nameOf(field)];
  for (const field of typed) {
    field.closest("details")?.setAttribute("open", "");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  form.dispatchEvent(new Event("restored", { bubbles: true }));
}

/** Fills in every form that is new to the page. */
export function restoreAll() {
  for (const form of [...document.forms].filter(isRemembered)) {
    if (filled.get(form) === keyOf(form)) continue;
    filled.set(form, keyOf(form));
    restore(form);
  }
}

document.addEventListener("input", ({ target: { form } }) => {
  if (form && isRemembered(form)) save(form);
});

document.addEventListener("submit", ({ target: form }) => {
  if (!isRemembered(form) || "swap" in form.dataset) return;
  const before = stored(SENT);
  const keys = [...(before?.path === location.pathname ? before.keys : []), keyOf(form)];
  withStorage((storage) => storage.setItem(SENT, JSON.stringify({ path: location.pathname, keys })));
});

function start() {
  restoreAll();
  // A form that has come back with a fault holds what was typed, though nothing has been since.
  if (document.querySelector("meta[name=posted]")) {
    [...document.forms].filter(isRemembered).forEach(save);
  }
}

// The admin sets up its rows when its own library is ready, which can be after the page has loaded.
addEventListener("load", () => (window.django?.jQuery ? django.jQuery(start) : start()));
