// What the device keeps: games, the days' puzzles, and notes. Only this worker writes it.
/* exported Store */

const Store = (() => {
  const NAME = "paperplay";
  let opened = null;
  let things = null;
  let queue = Promise.resolve();

  const settled = (request) =>
    new Promise((done, fail) => {
      request.onsuccess = () => done(request.result);
      request.onerror = () => fail(request.error);
    });

  function open() {
    if (!opened) {
      const request = indexedDB.open(NAME, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("things", { keyPath: "id" });
        request.result.createObjectStore("notes");
      };
      opened = settled(request);
      opened.then((database) => (database.onclose = forget), forget);
    }
    return opened;
  }

  function forget() {
    opened = null;
    things = null;
  }

  /** Resolves once it is on the disk. */
  async function write(name, change) {
    const transaction = (await open()).transaction(name, "readwrite", { durability: "strict" });
    change(transaction.objectStore(name));
    await new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
  }

  const reading = async (name) => (await open()).transaction(name).objectStore(name);

  /** By id. */
  function all() {
    things ??= reading("things")
      .then((store) => settled(store.getAll()))
      .then((found) => new Map(found.map((one) => [one.id, one])));
    things.catch(forget);
    return things;
  }

  async function change(kept, gone = []) {
    if (!kept.length && !gone.length) return;
    await write("things", (store) => {
      kept.forEach((one) => store.put(one));
      gone.forEach((id) => store.delete(id));
    });
    const known = await all();
    kept.forEach((one) => known.set(one.id, one));
    gone.forEach((id) => known.delete(id));
  }

  /** Work that reads and then writes waits for all before it, from whichever tab. */
  function inTurn(work) {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  async function erase() {
    (await open()).close();
    forget();
    await settled(indexedDB.deleteDatabase(NAME));
  }

  return {
    all,
    change,
    inTurn,
    erase,
    games: async () => [...(await all()).values()].filter((one) => one.game),
    note: async (key) => settled((await reading("notes")).get(key)),
    setNote: (key, value) => write("notes", (store) => store.put(value, key)),
  };
})();
