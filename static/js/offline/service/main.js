// The service worker. With a signal it stands aside, and with none it opens the device's copy.
/* global Copy, Network, Relay, Store, Sync */

/** These addresses change whenever what is at them does, so a kept one is never stale. */
const UNCHANGING = /^\/(static|offline\/files|pictures)\//;
const NOT_A_PAGE = /^\/(admin|welcome)\/|\.\w+$|^\/healthz$/;
const PYTHON = /\/js\/offline\/python-worker\./;
const FOR_PYTHON = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const NO_SITE = [502, 503, 504];

const matchIn = (address) => /^\/m\/(\w+)\/$/.exec(new URL(address, location).pathname)?.[1];
const isAForm = (request) => request.headers.get("Content-Type")?.startsWith("application/x-www-form-urlencoded");

async function unchanging(request) {
  const response = (await caches.match(request.url)) ?? (await fetch(request));
  if (!PYTHON.test(request.url)) return response;
  return new Response(response.body, { headers: { "Content-Type": "text/javascript", "Content-Security-Policy": FOR_PYTHON } });
}

/** The site's page, once it has what was played here. Nothing, if only this device has the game. */
async function fromTheSite(request) {
  const id = matchIn(request.url);
  if (await Sync.hasDue()) {
    await Sync.games().catch(() => {});
    const moved = id && (await Sync.movedFrom(id));
    if (moved) return Response.redirect(`/m/${moved}/`, 303);
    // Chromium fetches a page while this worker starts, and would give us that one, from before they were sent.
    if (request.method === "GET" && !(await Sync.hasDue())) return Response.redirect(request.url, 303);
  }
  if (id && (await Store.all()).get(id)?.isUnsent) return null;
  const response = await fetch(request);
  return NO_SITE.includes(response.status) && !(await Network.isUp()) ? null : response;
}

async function page(request) {
  if (!(await Copy.current().catch(() => null))) return fetch(request);
  // Another site's form is never played here, where nothing would check its token.
  const isOurs = request.method === "POST" && request.referrer.startsWith(`${location.origin}/`);
  const form = isOurs ? await request.clone().text() : "";
  const response = await Network.whileUp(fromTheSite(request)).catch(() => null);
  const shell = !response && (await Copy.shell());
  if (!shell) return response ?? Response.error();
  const html = (await shell.text()).replace('data-form=""', () => `data-form="${encodeURIComponent(form)}"`);
  return new Response(html, { headers: shell.headers });
}

function summary({ id, game: { name, match }, isUnsent, refused }) {
  return { id, name, isUnsent, refused, finished: match.finished, updated: match.updated };
}

const WISHES = {
  async state() {
    return { copy: await Copy.current(), games: (await Store.games()).map(summary) };
  },
  async keep(_, port) {
    await Copy.keep((share) => port.postMessage({ share }));
    await Sync.everything().catch(() => {});
  },
  /** Resolves to the new id of the match at this address, if it has one. */
  async sync({ address }) {
    await Sync.games();
    return { moved: matchIn(address) && (await Sync.movedFrom(matchIn(address))) };
  },
  async catchUp() {
    await Sync.everything();
    await Copy.keepFresh();
    if (!(await Relay.isInUse())) await Copy.dropTheOld();
  },
  async canCarryOn({ address }) {
    return (await Store.all()).has(matchIn(address)) && Boolean(await Copy.current()) && !(await Network.isUp());
  },
  async erase() {
    await Copy.erase();
    await Store.inTurn(Store.erase);
  },
};

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const [port] = event.ports;
  const granted = WISHES[event.data.do](event.data, port).then(
    (result) => port.postMessage({ isDone: true, result }),
    (error) => port.postMessage({ isDone: true, failure: error.name === "QuotaExceededError" ? "full" : "signal" }),
  );
  event.waitUntil(granted);
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (UNCHANGING.test(pathname)) event.respondWith(unchanging(request));
  else if (Relay.isFromHere(request)) {
    event.respondWith(pathname === "/healthz" ? new Response("ok") : Relay.answer(request));
  } else if (request.mode === "navigate" && !NOT_A_PAGE.test(pathname) && (request.method === "GET" || isAForm(request))) {
    event.respondWith(page(request));
  }
});
