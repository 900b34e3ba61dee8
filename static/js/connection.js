// The notice that the site cannot be reached. It goes away by itself once it can.

const FIRST_TRY_MS = 3000;
const NEXT_TRY_MS = 1500;

const notice = document.getElementById("connection");
let timer;

function say(words) {
  if (notice.textContent !== words) notice.textContent = words;
}

export const isLost = () => Boolean(notice.textContent);

export function found() {
  clearTimeout(timer);
  say("");
}

/** With `catchUp`, it keeps trying the site, and calls that when the site answers. */
export function lost(words, catchUp) {
  clearTimeout(timer);
  // A device that plays offline says so itself when it is full.
  say(document.documentElement.dataset.trouble || words);
  dispatchEvent(new Event("connectionlost"));
  const tryAgain = async () => {
    const response = await fetch("/healthz").catch(() => null);
    clearTimeout(timer);
    if (!isLost()) return;
    // A full disk answers 503, and a proxy with no site behind it 502 or 504.
    if (!response?.ok && response?.status !== 503) {
      timer = setTimeout(tryAgain, NEXT_TRY_MS);
      return;
    }
    found();
    catchUp();
  };
  if (catchUp) timer = setTimeout(tryAgain, FIRST_TRY_MS);
}
