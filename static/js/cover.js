// Covers a secret at the tap that ends its turn, so that the device can be passed at once.
// The page says which taps those are. The site's own cover takes over when its answer comes.

/** A refusal that comes as soon as this finds the device still in its owner's hands. */
const STILL_HELD_MS = 1500;

const root = document.documentElement;
const secret = () => document.querySelector("#uncovered[data-secret]");

/** While the veil is down: whose secret it hides, what was tapped, and when. */
let veiled = null;
let lastTapped = null;

function endsTheTurn(form, button) {
  const { endingPresses, sendingEnds } = secret().dataset;
  if (button?.id === "hide" || form.elements.do?.value === "resign") return true;
  if (button?.name === "press") return endingPresses.split(" ").includes(button.value);
  if (button?.name === "do" && !["confirm", "set"].includes(button.value)) return false;
  return sendingEnds !== undefined;
}

function lower(again, isHiding) {
  veiled = { seat: secret().dataset.seat, again, isHiding, since: Date.now(), focus: document.activeElement };
  root.classList.add("veiled");
  root.classList.remove("veil-stuck");
}

function lift() {
  root.classList.remove("veiled", "veil-stuck");
  if (secret() && veiled?.focus.isConnected) veiled.focus.focus({ preventScroll: true });
  veiled = null;
}

function settle() {
  if (!veiled) return;
  if (secret()?.dataset.seat !== veiled.seat) {
    lift();
    // The page could not give the focus to its next step while that was under the veil.
    return document.querySelector("#cover .primary, .hosting > .controls .primary")?.focus({ preventScroll: true });
  }
  const isAnswered = !document.getElementById("table").hasAttribute("aria-busy");
  const isRefused = isAnswered && !veiled.isHiding && document.querySelector("#message.refusal");
  if (isRefused && Date.now() - veiled.since < STILL_HELD_MS) return lift();
  root.classList.toggle("veil-stuck", isAnswered);
}

document.addEventListener(
  "click",
  ({ target }) => {
    lastTapped = target.closest("button, a");
    if (lastTapped?.matches("a#hide") && secret()) lower(() => document.getElementById("hide").click(), true);
    else if (lastTapped?.id === "veil-lift") lift();
    else if (lastTapped?.id === "veil-again") veiled?.again();
  },
  true,
);

document.addEventListener(
  "submit",
  ({ target: form }) => {
    // Enter in a box clicks its form's first button, so there is always one.
    const button = lastTapped?.form === form ? lastTapped : null;
    if (secret() && endsTheTurn(form, button)) lower(() => button?.click(), button?.id === "hide");
  },
  true,
);

addEventListener("online", () => veiled?.isHiding && veiled.again());

new MutationObserver(settle).observe(document.getElementById("main"), {
  subtree: true,
  childList: true,
  attributeFilter: ["aria-busy", "data-seat"],
});
