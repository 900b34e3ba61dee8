// Passes a request to Python, which a page holds, and keeps what it changed before answering.
/* global Network, Store */
/* exported Relay */

const Relay = (() => {
  const CALL_MS = 3000;
  const STILL_THERE_MS = 1000;
  const FULL = "This device is full, so that was not kept. Free some space, and try again.";

  /** The site's own pages never have it, so it marks every request that a page from here makes. */
  const MARK = "strict-origin";

  function ask(client, message) {
    const { port1, port2 } = new MessageChannel();
    client.postMessage(message, [port2]);
    return new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
  }

  /** Any tab that holds Python will do, since none keeps anything of its own. */
  async function holder() {
    const tabs = (await self.clients.matchAll({ type: "window" })).filter((one) => one.frameType !== "nested");
    const answers = tabs.map(async (client) => ({ client, stamps: await ask(client, { do: "call" }) }));
    return Promise.race([...answers, Network.pause(CALL_MS)]);
  }

  async function whileOpen(client, work) {
    let isOver = false;
    const watch = async () => {
      do await Network.pause(STILL_THERE_MS);
      while (!isOver && (await self.clients.get(client.id)));
      throw new Error("That tab has been closed.");
    };
    return Promise.race([work, watch()]).finally(() => (isOver = true));
  }

  function plain(words, status, request) {
    if (request.mode !== "navigate") return new Response(words, { status, headers: { "X-Said": words } });
    const page = `<!doctype html><meta name="viewport" content="width=device-width"><title>Not kept</title><p>${words}`;
    return new Response(page, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });
  }

  async function passOn(request, body) {
    const found = await holder();
    if (!found) throw new Error("No tab holds the site.");
    const { client, stamps } = found;
    const held = await Store.all();
    const things = [...held.values()].filter((one) => stamps[one.id] !== one.stamp);
    const gone = Object.keys(stamps).filter((id) => !held.has(id));
    const asked = { url: request.url, method: request.method, headers: [...request.headers], body, things, gone };
    const answer = await whileOpen(client, ask(client, { do: "answer", asked }));
    if (answer.failure) throw new Error(answer.failure);
    try {
      await Store.change(answer.changed.map((one) => ({ ...one, isUnsent: true })));
    } catch {
      // Python's stamps now differ from the store's, so the next request takes the move back.
      return plain(FULL, 507, request);
    }
    const headers = new Headers([...answer.headers, ["Referrer-Policy", MARK]]);
    if (headers.has("Location")) return Response.redirect(new URL(headers.get("Location"), request.url), 303);
    return new Response([204, 304].includes(answer.status) ? null : answer.body, { status: answer.status, headers });
  }

  async function answer(request) {
    const body = await request.text();
    return Store.inTurn(() => passOn(request, body));
  }

  return {
    answer,
    isFromHere: (request) => request.destination === "iframe" || (request.referrerPolicy === MARK && request.destination !== "document"),
    isInUse: async () => Boolean(await holder()),
  };
})();
