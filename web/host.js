// What the game asks of the page. The other half of this is `src/platform/browser/`.

const FILE = "deepwarren/";
const CLAIM = "deepwarren-claim/";

/** A browser that blocks storage throws even on reading. Saving is what tells the player. */
function read(key) {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Each item is the time of saving, a line break, and the text. */
export const storage = {
  names() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(FILE));
      return keys.map((key) => key.slice(FILE.length));
    } catch {
      return [];
    }
  },
  text: (name) => read(FILE + name)?.replace(/^\d*\n/, ""),
  savedAt(name) {
    const item = read(FILE + name);
    return item === undefined ? undefined : parseInt(item) || 0;
  },
  save(name, text) {
    try {
      localStorage.setItem(FILE + name, `${Date.now()}\n${text}`);
    } catch (error) {
      throw `this browser's storage is ${error.name === "QuotaExceededError" ? "full" : "blocked"}`;
    }
  },
  forget(name) {
    if (read(FILE + name) !== undefined) localStorage.removeItem(FILE + name);
  },
};

// A claim is this tab's name and a time, renewed each second. So it lapses if the tab crashes or is
// put to sleep. Web Locks would do, but they cannot be asked in step, and need HTTPS.
const LAPSE_MILLISECONDS = 8000;
const tab = String(Math.random());
const held = new Set();
const isOwn = (name) => read(CLAIM + name)?.endsWith(` ${tab}`);
const renew = (name) => localStorage.setItem(CLAIM + name, `${Date.now()} ${tab}`);
const giveUp = (name) => isOwn(name) && localStorage.removeItem(CLAIM + name);

export const claims = {
  isFree: (name) => !(Math.abs(Date.now() - parseInt(read(CLAIM + name))) < LAPSE_MILLISECONDS),
  isLost: (name) => held.has(name) && !isOwn(name),
  take(name) {
    try {
      renew(name);
      held.add(name);
    } catch {
      // Where no claim can be written, no run can be either.
    }
  },
  release(name) {
    giveUp(name);
    held.delete(name);
  },
};

setInterval(() => [...held].filter(isOwn).forEach(renew), 1000);

export function whenLeaving(save) {
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", () => {
    save();
    held.forEach(giveUp);
  });
}

export const page = {
  address: () => location.origin + location.pathname,
  query: () => location.search.slice(1),
  tell(text) {
    const message = document.getElementById("message");
    message.querySelector("pre").textContent = text;
    message.hidden = false;
    const close = () => {
      message.hidden = true;
      document.getElementById("game").focus();
    };
    message.querySelector("button").onclick = close;
    // Ctrl and C may still copy it.
    addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && close(), true);
  },
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
