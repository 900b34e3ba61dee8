// Whether the site can be reached. A network that hangs is as bad as none.
/* exported Network */

const Network = (() => {
  const PROBE_MS = 2500;
  const BETWEEN_PROBES_MS = 2000;

  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

  async function isUp() {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PROBE_MS);
    const response = await fetch("/healthz", { cache: "no-store", signal: patience.signal }).catch(() => null);
    // A station's sign-in page answers too. A full disk answers 503, and the site is still there.
    return Boolean(response?.headers.get("Content-Type")?.startsWith("text/plain")) && [200, 503].includes(response.status);
  }

  /** Waits for work that needs the network for as long as the site shows that it is there. */
  async function whileUp(work) {
    let isOver = false;
    const watch = async () => {
      do await pause(BETWEEN_PROBES_MS);
      while (!isOver && (await isUp()));
      throw new Error("There is no signal.");
    };
    try {
      return await Promise.race([work, watch()]);
    } finally {
      isOver = true;
    }
  }

  function post(address, value) {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(value) };
    return whileUp(fetch(address, options));
  }

  return { isUp, whileUp, post, pause };
})();
