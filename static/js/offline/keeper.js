// On a device that keeps the site: copies each move down, and carries on when the signal goes.

import { ask, markAsKept } from "./asking.js";

const address = () => location.pathname;
const quietly = (wish) => ask(wish).catch(() => null);

async function carryOn() {
  if (await quietly({ do: "canCarryOn", address: address() })) location.reload();
}

async function start() {
  const isKept = Boolean(await navigator.serviceWorker?.getRegistration());
  markAsKept(isKept);
  if (!isKept) return;
  addEventListener("pagefetched", () => address().startsWith("/m/") && quietly({ do: "sync", address: "/" }));
  addEventListener("connectionlost", carryOn);
  addEventListener("offline", carryOn);
  addEventListener("online", () => quietly({ do: "catchUp" }));
  quietly({ do: "catchUp" });
}

start();
