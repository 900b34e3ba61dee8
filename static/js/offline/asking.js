// How a page asks the service worker for something.

/** Rejects with "full" or "signal" as its message. `watch` is told the share that is done. */
export async function ask(wish, watch) {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active.postMessage(wish, [port2]);
  return new Promise((done, fail) => {
    port1.onmessage = ({ data }) => {
      if (!data.isDone) watch?.(data.share);
      else if (data.failure) fail(new Error(data.failure));
      else done(data.result);
    };
  });
}

/** The site's pages load keeper.js only where this cookie is set. */
export function markAsKept(isKept) {
  document.cookie = `offline=1; path=/; max-age=${isKept ? 400 * 24 * 3600 : 0}; samesite=lax`;
}
