// On a device that keeps the site: copies each move down, and carries on when the signal goes.

import { ask, markAsKept } from "./asking.js";

const address = () => location.pathname;
const quietly = (wish) => ask(wish).catch(() => null);

/** The move that the site did not answer. The device's referee refuses it if it is stale. */
let unanswered = null;

async function carryOn() {
  if (!(await quietly({ do: "canCarryOn", address: address() }))) return;
  if (!unanswered) return location.reload();
  const form = Object.assign(document.createElement("form"), { method: "post", action: address() });
  for (const [name, value] of unanswered) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  HTMLFormElement.prototype.submit.call(form);
}

async function start() {
  const isKept = Boolean(await navigator.serviceWorker?.getRegistration());
  markAsKept(isKept);
  if (!isKept) return;
  addEventListener("pagefetched", () => {
    unanswered = null;
    if (address().startsWith("/m/")) quietly({ do: "sync", address: "/" });
  });
  // A puzzle's page keeps what it has not sent, and sends it again itself.
  addEventListener("unanswered", ({ detail }) => {
    const isAMove = new URL(detail.address, location).pathname === address() && !document.querySelector(".solving");
    unanswered = isAMove ? detail.body : null;
  });
  addEventListener("connectionlost", carryOn);
  addEventListener("offline", carryOn);
  addEventListener("online", () => quietly({ do: "catchUp" }));
  quietly({ do: "catchUp" });
}

start();
