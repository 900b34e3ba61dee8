// What is typed into a form outlasts Back and a reload. It stays in this tab, and goes with it.
//
// A form asks with `data-remember`, which may list the only names to keep, or by holding a
// `data-base` field: what the form was made from, which must come back along with the text.

const visit = history.state?.visit ?? Math.random().toString(36).slice(2);
history.replaceState({ visit }, "");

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

function isChanged(field) {
  if (isTick(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  const usual = [...field.options].find((option) => option.defaultSelected) ?? field.options[0];
  return field.value !== usual?.value;
}

function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    // Storage is blocked or full, so the text lasts as long as the page.
    return null;
  }
}

function save(form) {
  const isListed = Boolean(form.dataset.remember);
  const kept = fieldsIn(form).filter((one) => isListed || isChanged(one) || "base" in one.dataset);
  const states = Object.fromEntries(kept.map((field) => [nameOf(field), stateOf(field)]));
  withStorage((storage) => storage.setItem(keyOf(form), JSON.stringify(states)));
}

/** Returns a function that drops what is kept for the form as it now is. */
export function forgetter(form) {
  const key = keyOf(form);
  return () => withStorage((storage) => storage.removeItem(key));
}

function restore(form) {
  const states = withStorage((storage) => JSON.parse(storage.getItem(keyOf(form)))) ?? {};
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

// By then the page's other scripts are listening.
document.addEventListener("DOMContentLoaded", restoreAll);
