// The day changes at the visitor's own midnight, which only their browser knows.

const ahead = () => -new Date().getTimezoneOffset();
const today = () => new Date(Date.now() + ahead() * 60000).toISOString().slice(0, 10);
const openedOn = today();

function keepToTheDay() {
  const isKnown = () => document.cookie.split("; ").includes(`zone=${ahead()}`);
  const wasKnown = isKnown();
  document.cookie = `zone=${ahead()}; path=/; max-age=31536000; samesite=lax`;
  // With cookies blocked, or a clock that is wrong, a reload would never help.
  const canHelp = wasKnown ? today() !== openedOn : isKnown();
  if (canHelp && today() !== document.getElementById("day").dataset.today) location.reload();
}

keepToTheDay();
setInterval(keepToTheDay, 30000);
document.addEventListener("visibilitychange", keepToTheDay);
addEventListener("pageshow", (event) => event.persisted && location.reload());
