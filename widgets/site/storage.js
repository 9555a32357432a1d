// Keeps Python's folder in IndexedDB. Around each action it takes in what other tabs wrote, and stores what changed.
// So two tabs are like two notebooks on one folder. Emscripten's own IDBFS mirrors a whole folder, and would drop the
// files that could not be stored, or those of another tab.

const STORE = "files";

/**
 * @typedef {object} Files What we use of Emscripten's file system.
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => { mode: number, ino: number, size: number, mtime: Date }} stat
 * @property {(mode: number) => boolean} isDir
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(path: string, read: number, changed: number) => void} utime
 * @property {(path: string) => void} unlink
 */

/** @typedef {{ path: string, bytes: Uint8Array, changed: number, edition: number }} Stored */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
function open(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
  return resultOf(request);
}

/**
 * The files that are in the folder now are the author's, and are stored only once they change.
 * @param {string} name
 * @param {Files} files
 * @param {string} folder
 */
export function makeStorage(name, files, folder) {
  /** For each file, its stamp when it last agreed with the storage. */
  const settled = stamps();
  /** @type {Map<string, number>} For each stored file, the edition that we last saw. */
  const editions = new Map();

  /** @param {string} path */
  function stampOf(path) {
    const { ino, size, mtime } = files.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  /** @param {Map<string, string>} found */
  function stamps(parent = folder, found = new Map()) {
    for (const child of files.readdir(parent).filter((each) => each !== "." && each !== "..")) {
      const path = `${parent}/${child}`;
      if (files.isDir(files.stat(path).mode)) stamps(path, found);
      else found.set(path, stampOf(path));
    }
    return found;
  }

  /** The files that were written or removed here, and that the storage does not know of. */
  function unsaved() {
    const now = stamps();
    return [...new Set([...now.keys(), ...settled.keys()])].filter((path) => now.get(path) !== settled.get(path));
  }

  /** @param {IDBDatabase} database */
  async function takeIn(database) {
    /** @type {Stored[]} */
    const stored = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
    const ours = new Set(unsaved());
    for (const { path, bytes, changed, edition } of stored) {
      if (ours.has(path) || editions.get(path) === edition) continue;
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      files.writeFile(path, bytes);
      files.utime(path, changed, changed);
      settled.set(path, stampOf(path));
      editions.set(path, edition);
    }
    const kept = new Set(stored.map(({ path }) => path));
    for (const path of editions.keys()) {
      if (kept.has(path) || ours.has(path)) continue;
      files.unlink(path);
      settled.delete(path);
      editions.delete(path);
    }
  }

  /** @param {IDBDatabase} database */
  async function store(database) {
    const paths = unsaved();
    if (!paths.length) return;
    const now = stamps();
    const edition = Math.random();
    const transaction = database.transaction(STORE, "readwrite");
    for (const path of paths) {
      const shelf = transaction.objectStore(STORE);
      if (now.has(path)) shelf.put({ path, bytes: files.readFile(path), changed: files.stat(path).mtime.getTime(), edition });
      else shelf.delete(path);
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    for (const path of paths) {
      if (now.has(path)) {
        settled.set(path, stampOf(path));
        editions.set(path, edition);
      } else {
        settled.delete(path);
        editions.delete(path);
      }
    }
  }

  /**
   * Says whether the storage allowed it.
   * @param {(database: IDBDatabase) => Promise<void>} job
   */
  async function attempt(job) {
    try {
      const database = await open(name);
      await job(database).finally(() => database.close());
      return true;
    } catch {
      return false;
    }
  }

  return {
    /**
     * Runs the action whatever the storage does, and says whether everything is stored.
     * @param {() => void} action
     */
    async around(action) {
      let hasBegun = false;
      async function run() {
        hasBegun = true;
        const wasRead = await attempt(takeIn);
        action();
        // What could not be read must not be written over.
        return wasRead && attempt(store);
      }
      try {
        return await navigator.locks.request(name, run);
      } catch (problem) {
        if (hasBegun) throw problem;
        return run(); // there are no locks on plain http, or where storage is switched off
      }
    },
  };
}
