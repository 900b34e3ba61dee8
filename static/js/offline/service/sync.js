// Sends the games that were played here, and fetches the visitor's others and the day's puzzles.
/* global Network, Store */
/* exported Sync */

const Sync = (() => {
  const TRY_AGAIN_MS = 60 * 60 * 1000;
  const DAYS_KEPT = 4;
  const TOO_LARGE = "It is too large to send.";
  let last = Promise.resolve();
  let next = null;

  const isDue = ({ isUnsent, refusedAt }) => isUnsent && !(Math.abs(Date.now() - refusedAt) < TRY_AGAIN_MS);
  const due = async () => (await Store.games()).filter(isDue);

  /** A game that two devices have played on comes back with another id. */
  async function send(sent) {
    const response = await Network.post("/offline/games/", sent.game);
    if (![200, 413, 422].includes(response.status)) throw new Error("The site could not take a game.");
    const { id, refused } = response.status === 413 ? { refused: TOO_LARGE } : await response.json();
    await Store.inTurn(async () => {
      const now = (await Store.all()).get(sent.id);
      if (!now) return;
      if (refused) return Store.change([{ ...now, refused, refusedAt: Date.now() }]);
      const kept = { id, stamp: now.stamp, game: { ...now.game, id }, isUnsent: now.stamp !== sent.stamp };
      await Store.change([kept], id === sent.id ? [] : [sent.id]);
      if (id !== sent.id) await Store.setNote(`moved ${sent.id}`, { id });
    });
  }

  async function sendAll() {
    const oldestFirst = (await due()).sort((one, other) => Date.parse(one.game.match.created) - Date.parse(other.game.match.created));
    for (const one of oldestFirst) await send(one);
  }

  /** What has been played here meanwhile is never written over. */
  async function hearNews() {
    const had = new Map((await Store.games()).map((one) => [one.id, one]));
    const response = await Network.post("/offline/news/", Object.fromEntries([...had].map(([id, one]) => [id, one.stamp])));
    const { stamps, games, on_time: onTime, days } = await response.json();
    await Store.inTurn(async () => {
      const now = await Store.all();
      const isAsItWas = (id) => !now.get(id)?.isUnsent && now.get(id)?.stamp === had.get(id)?.stamp;
      const kept = games.filter(({ id }) => isAsItWas(id)).map((game) => ({ id: game.id, stamp: stamps[game.id], game }));
      const streak = { id: "streak", stamp: `${onTime.length}/${onTime[onTime.length - 1]}`, on_time: onTime };
      if (now.get("streak")?.stamp !== streak.stamp) kept.push(streak);
      await Store.change(kept, [...had.keys()].filter((id) => !(id in stamps) && isAsItWas(id)));
    });
    return days;
  }

  async function fetchDays(days) {
    for (const day of days) {
      if ((await Store.all()).has(day)) continue;
      const response = await Network.whileUp(fetch(`/offline/days/${day}.json`));
      if (!response.ok) continue;
      const kept = { id: day, stamp: day, day: await response.json() };
      await Store.inTurn(async () => {
        const held = [...(await Store.all()).values()].filter((one) => one.day).map((one) => one.id);
        await Store.change([kept], held.sort().slice(0, 1 - DAYS_KEPT));
      });
    }
  }

  /** However often it is asked for, one is under way and one more is waiting. */
  function games() {
    next ??= last
      .catch(() => {})
      .then(async () => {
        next = null;
        await sendAll();
        return hearNews();
      });
    last = next;
    return next;
  }

  let fetchingDays = null;
  async function everything() {
    const days = await games();
    fetchingDays ??= fetchDays(days).finally(() => (fetchingDays = null));
    await fetchingDays;
  }

  /** The id that a game has just taken. It is told once, since the old one is still a game too. */
  async function movedFrom(id) {
    const moved = await Store.note(`moved ${id}`);
    if (moved) await Store.setNote(`moved ${id}`, null);
    return moved?.id;
  }

  return { games, everything, movedFrom, hasDue: async () => (await due()).length > 0 };
})();
