// The game's files in a browser. The other half of this is `src/platform/browser/disk.rs`.
//
// Small files are in local storage, which is written at once, even by a tab that is closing. It
// holds only about 5 MB, so recordings and other large files are in IndexedDB. That answers only
// later, so its files are also held in memory.

const FILE = "deepwarren/";
const DATABASE = "deepwarren";
const FILES = "files";
const LONGEST_SMALL_TEXT = 500_000;
const RETRY_MILLISECONDS = 2000;

/** Each file is stored as the time of saving, a line break, and the text. */
const largeFiles = new Map();
/** The large files that IndexedDB does not yet have as they are in memory. */
const unwritten = new Set();
const otherTabs = new BroadcastChannel(DATABASE);
let database;
/** Why large files cannot be written just now, if they cannot. */
let failure = "blocked";
let tellPlayer;

const isLarge = (name, text) => /^(recordings|backups)\//.test(name) || text.length > LONGEST_SMALL_TEXT;
const causeOf = (error) => (error?.name === "QuotaExceededError" ? "full" : "blocked");
const timeOf = (item) => parseInt(item) || 0;

/** A browser that blocks storage throws even on reading. Saving is what tells the player. */
export function readLocal(key) {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function smallNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(FILE));
    return keys.map((key) => key.slice(FILE.length));
  } catch {
    return [];
  }
}

function forgetSmall(name) {
  if (readLocal(FILE + name) !== undefined) localStorage.removeItem(FILE + name);
}

/** A file that has changed its size class is in both places until IndexedDB has answered. */
function read(name) {
  const [small, large] = [readLocal(FILE + name), largeFiles.get(name)];
  return small === undefined || (large !== undefined && timeOf(large) >= timeOf(small)) ? large : small;
}

/** Does some work on the store of files, and resolves to its result once all of it is committed. */
function transact(mode, work) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, mode);
    const result = work(transaction.objectStore(FILES));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
    // A tab that is closing does not wait for the browser to commit by itself.
    transaction.commit();
  });
}

/** Makes IndexedDB's copy of a file what it is in memory, and keeps trying until it is. */
async function writeLarge(name) {
  const item = largeFiles.get(name);
  unwritten.add(name);
  try {
    await transact("readwrite", (files) => (item === undefined ? files.delete(name) : files.put(item, name)));
  } catch (error) {
    const isFull = causeOf(error) === "full";
    if (!failure) tellPlayer(isFull ? say("web-storage-full", { file: name }) : say("web-storage-blocked", { file: name }));
    failure = causeOf(error);
    setTimeout(() => unwritten.has(name) && writeLarge(name), RETRY_MILLISECONDS);
    return;
  }
  if (largeFiles.get(name) === item) unwritten.delete(name);
  if (unwritten.size === 0) failure = undefined;
  if (item !== undefined && timeOf(readLocal(FILE + name)) <= timeOf(item)) forgetSmall(name);
  otherTabs.postMessage(name);
}

/** Takes in what IndexedDB holds under this name or, without one, all that it holds. */
async function readLarge(only) {
  const [names, items] = await transact("readonly", (files) => [files.getAllKeys(only), files.getAll(only)]);
  const stored = new Map(names.result.map((name, index) => [name, items.result[index]]));
  for (const name of only ? [only] : [...largeFiles.keys(), ...stored.keys()]) {
    if (unwritten.has(name)) continue;
    if (stored.has(name)) largeFiles.set(name, stored.get(name));
    else largeFiles.delete(name);
  }
}

/** To be awaited before the game starts. Without IndexedDB the game goes on with its small files. */
export async function openStorage(tell) {
  tellPlayer = tell;
  try {
    database = await new Promise((resolve, reject) => {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    await readLarge();
  } catch {
    return;
  }
  failure = undefined;
  otherTabs.onmessage = ({ data: name }) => readLarge(name);
  addEventListener("pageshow", ({ persisted }) => persisted && readLarge());
  // An older Deepwarren kept every file in local storage.
  const misplaced = smallNames().filter((name) => isLarge(name, readLocal(FILE + name)));
  misplaced.forEach((name) => largeFiles.set(name, read(name)));
  await Promise.all(misplaced.map(writeLarge));
}

export const storage = {
  names: () => [...new Set([...smallNames(), ...largeFiles.keys()])],
  text: (name) => read(name)?.replace(/^\d*\n/, ""),
  savedAt(name) {
    const item = read(name);
    return item === undefined ? undefined : timeOf(item);
  },
  /** What this throws becomes the cause in the game's error about the file, which is always in English. */
  save(name, text) {
    // Always later than the last, so that the time tells any two saves apart.
    const item = `${Math.max(Date.now(), timeOf(read(name)) + 1)}\n${text}`;
    if (isLarge(name, text)) {
      if (failure) throw `this browser's storage is ${failure}`;
      largeFiles.set(name, item);
      writeLarge(name);
      return;
    }
    try {
      localStorage.setItem(FILE + name, item);
    } catch (error) {
      throw `this browser's storage is ${causeOf(error)}`;
    }
    if (largeFiles.delete(name)) writeLarge(name);
  },
  forget(name) {
    forgetSmall(name);
    if (largeFiles.delete(name)) writeLarge(name);
  },
};

// A claim is a time and this tab's name, renewed each second. So it lapses if the tab crashes or is
// put to sleep. Web Locks would do, but they cannot be asked in step, and need HTTPS.
const CLAIM = "deepwarren-claim/";
const LAPSE_MILLISECONDS = 8000;
const tab = String(Math.random());
const held = new Set();
const isOwn = (name) => readLocal(CLAIM + name)?.endsWith(` ${tab}`);
const stamp = (name, time) => localStorage.setItem(CLAIM + name, `${time} ${tab}`);
const stampOwnClaims = (time) => [...held].filter(isOwn).forEach((name) => stamp(name, time));

export const claims = {
  isFree: (name) => !(Math.abs(Date.now() - parseInt(readLocal(CLAIM + name))) < LAPSE_MILLISECONDS),
  isLost: (name) => held.has(name) && !isOwn(name),
  take(name) {
    try {
      stamp(name, Date.now());
      held.add(name);
    } catch {
      // Where no claim can be written, no run can be either.
    }
  },
  release(name) {
    if (isOwn(name)) localStorage.removeItem(CLAIM + name);
    held.delete(name);
  },
};

setInterval(() => stampOwnClaims(Date.now()), 1000);

export function whenLeaving(save) {
  document.addEventListener("visibilitychange", () => document.hidden && save());
  // Forward may bring the page back. So its claims lapse at once, but stay its own until they are taken.
  addEventListener("pagehide", () => {
    save();
    stampOwnClaims(0);
  });
  addEventListener("pageshow", () => stampOwnClaims(Date.now()));
}
