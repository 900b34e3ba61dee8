// The copy of the site. A new one takes over only when all of it is here.
/* global Network, Store */
/* exported Copy */

const Copy = (() => {
  const PREFIX = "paperplay-";
  const LOOK_EVERY_MS = 60 * 60 * 1000;
  const AT_A_TIME = 4;
  let underWay = null;
  const watchers = new Set();

  const current = () => Store.note("copy");
  const ours = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

  async function whole(address) {
    const response = await fetch(address);
    if (!response.ok || response.redirected) throw new Error(`The site could not send ${address}.`);
    // It has been unpacked on the way, so its headers must no longer say otherwise.
    const headers = new Headers(response.headers);
    ["Content-Encoding", "Content-Length", "Vary"].forEach((name) => headers.delete(name));
    return new Response(await response.blob(), { headers });
  }

  async function download() {
    const listing = await (await whole("/offline/copy.json")).json();
    if (listing.version !== (await current())?.version) {
      const cache = await caches.open(PREFIX + listing.version);
      const waiting = Object.entries(listing.files).sort((one, other) => other[1] - one[1]);
      let done = 0;
      const fetchSome = async () => {
        for (let next = waiting.shift(); next; next = waiting.shift()) {
          const [address, size] = next;
          if (!(await cache.match(address))) await cache.put(address, (await caches.match(address)) ?? (await whole(address)));
          done += size;
          watchers.forEach((watch) => watch(done / listing.size));
        }
      };
      await Promise.all(Array.from({ length: AT_A_TIME }, fetchSome));
      await cache.put(listing.shell, await whole(listing.shell));
      await Store.setNote("copy", { ...listing, cache: PREFIX + listing.version });
    }
    await Store.setNote("looked", Date.now());
  }

  /** What an interrupted download has fetched is not fetched again. */
  async function keep(watch = () => {}) {
    watchers.add(watch);
    underWay ??= Network.whileUp(download()).finally(() => (underWay = null));
    await underWay.finally(() => watchers.delete(watch));
  }

  async function keepFresh() {
    const looked = (await Store.note("looked")) ?? 0;
    if (Math.abs(Date.now() - looked) > LOOK_EVERY_MS && (await current())) await keep();
  }

  /** Call it only when no game is being played from an older copy. */
  async function dropTheOld() {
    const copy = await current();
    if (!copy || underWay) return;
    const names = await ours();
    // The newest may be a download that was interrupted, and will be taken up again.
    const old = names.filter((name, at) => name !== copy.cache && at < names.length - 1);
    await Promise.all(old.map((name) => caches.delete(name)));
  }

  async function shell() {
    const copy = await current();
    return copy && (await caches.open(copy.cache)).match(copy.shell);
  }

  async function erase() {
    await underWay?.catch(() => {});
    await Promise.all((await ours()).map((name) => caches.delete(name)));
  }

  return { current, keep, keepFresh, dropTheOld, shell, erase };
})();
