// A form whose page follows it as it is filled in.

import { found, lost } from "./connection.js";
import { fetchPage } from "./swap.js";

/**
 * Returns `refresh` and `cancel`. `ask` gives the address and options to fetch, and `show` takes the
 * page and that address. A newer request cancels an older one, and a failed one is tried again.
 */
export function liveForm({ ask, show, whatIsOld }) {
  let underWay;
  const cancel = () => underWay?.abort();

  async function refresh(...details) {
    cancel();
    underWay = new AbortController();
    const { address, ...options } = ask(...details);
    try {
      show((await fetchPage(address, { ...options, signal: underWay.signal })).page, address);
      found();
    } catch (error) {
      if (error.name !== "AbortError") lost(`No connection, so ${whatIsOld} is old.`, refresh);
    }
  }
  return { refresh, cancel };
}
