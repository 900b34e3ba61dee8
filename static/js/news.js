// The one loop that listens for news. It holds a request open, or polls where it cannot.

import { isLost } from "./connection.js";
import { fetchPage, patience } from "./swap.js";

export const POLL_MS = 900;
export const SLACK_MS = 15000;

const IDLE_MS = 350;
const WAIT_SECONDS = 25;

/**
 * `ask` gives the next request's address, with any `headers`, or nothing while there is none to make.
 * `hear` takes each answer, and may give the milliseconds to pause. `fail` is called when none comes.
 */
export function listen({ ask, hear, fail }) {
  let held = null;
  let wake = () => {};

  /** Ends the request, which was made from the page as it was. */
  function letGo() {
    const dropped = held;
    held = null;
    dropped?.abort();
  }

  /** Resolves to how long to pause before asking again. */
  async function look(wait = 0) {
    const [asked, since] = [ask(), Date.now()];
    if (!asked) return IDLE_MS;
    letGo();
    const mine = patience(asked.takesLong ? undefined : 1000 * wait + SLACK_MS);
    held = mine;
    try {
      const options = { headers: asked.headers, signal: mine.signal };
      const answer = await fetchPage(`${asked.address}&wait=${wait}`, options);
      if (!answer.response.ok && answer.response.status !== 404) {
        throw new Error("The server could not answer.");
      }
      // A server that cannot hold a request answers at once, and is then polled.
      return (await hear(answer, asked)) ?? Math.max(0, POLL_MS - (Date.now() - since));
    } catch {
      if (held !== mine) return 0;
      fail();
      return POLL_MS;
    } finally {
      if (held === mine) held = null;
    }
  }

  async function run() {
    for (;;) {
      // A browser allows six connections to a site, so a hidden tab only polls.
      const pause = await look(document.hidden || isLost() ? 0 : WAIT_SECONDS);
      await new Promise((done) => {
        wake = done;
        setTimeout(done, pause);
      });
    }
  }

  document.addEventListener("visibilitychange", letGo);
  addEventListener("online", letGo);
  addEventListener("offline", letGo);
  run();
  return { look, letGo, wake: () => wake() };
}
