// Files and locks in localStorage, which alone can be written while a tab closes.
// src/host/web/storage.rs is the other half.
"use strict";

const storage = (() => {
  const FILE = "wraparound:file:";
  const LOCK = "wraparound:lock:";
  // A lock names its tab, and each tab holds a Web Lock of that name for as long as it lives.
  const tab = `wraparound:tab:${Math.random()}`;

  const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

  // Frees the locks of tabs that were killed.
  async function sweep() {
    const locks = keysUnder(LOCK).map((key) => [key, localStorage.getItem(key)]);
    // Plain http has no Web Locks. A second tab then carries on with a copy of the first one's game.
    const living = (await navigator.locks?.query())?.held.map((lock) => lock.name) ?? [];
    for (const [key, owner] of locks) {
      if (owner !== tab && !living.includes(owner)) localStorage.removeItem(key);
    }
  }

  async function join() {
    if (navigator.locks) {
      const forEver = new Promise(() => {});
      await new Promise((held, refused) => {
        navigator.locks.request(tab, () => (held(), forEver)).catch(refused);
      });
    }
    addEventListener("focus", quietly(sweep));
    await sweep();
  }

  function leave() {
    for (const key of keysUnder(LOCK)) {
      if (localStorage.getItem(key) === tab) localStorage.removeItem(key);
    }
  }

  // Blocked storage fails in these too, and the game has its own way to tell the player.
  const quietly = (act) => async () => {
    try {
      await act();
    } catch {}
  };

  return {
    join: quietly(join),
    leave: quietly(leave),
    read: (path) => localStorage.getItem(FILE + path),
    write: (path, text) => localStorage.setItem(FILE + path, text),
    remove: (path) => localStorage.removeItem(FILE + path),
    paths: () => keysUnder(FILE).map((key) => key.slice(FILE.length)),
    lock: (path) => localStorage.setItem(LOCK + path, tab),
    unlock: (path) => localStorage.removeItem(LOCK + path),
    owner: (path) => localStorage.getItem(LOCK + path),
  };
})();
