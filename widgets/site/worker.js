// The static site's worker. It loads Python and the kit, and carries out the page's actions one at a time.
import { makeStorage } from "./storage.js";

const KIT = "/kit";
const FOLDER = "/saved";

/** @typedef {{ action: object } | { file: File }} Request */

/** @param {import("./page.js").Message} message */
const post = (message) => postMessage(JSON.stringify(message));

async function fetchKit() {
  const response = await fetch(new URL("../kit.zip", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

/** @param {string} address */
async function startPython(address) {
  const { loadPyodide } = await import(`${address}pyodide.mjs`);
  post({ loaded: 0.15 });
  return loadPyodide({ indexURL: address });
}

/**
 * Gives the function that answers a request.
 * @param {{ pyodide: string, lang: string }} settings
 */
async function start(settings) {
  const [python, kit] = await Promise.all([startPython(settings.pyodide), fetchKit()]);
  post({ loaded: 0.5 });
  python.unpackArchive(kit, "zip", { extractDir: KIT });
  post({ loaded: 0.65 });
  python.pyimport("sys").path.insert(0, KIT);
  const { Host } = python.pyimport("ethyria_nb.site.host");
  post({ loaded: 0.9 });
  const host = Host(KIT, FOLDER, settings.lang, (/** @type {string} */ json) => postMessage(json));
  python.FS.chdir(FOLDER);
  // Sites on one host share a browser's storage, so each keeps to the name of its own folder.
  const storage = makeStorage(`ethyria-nb ${new URL("../..", import.meta.url).pathname}`, python.FS, FOLDER);

  /** @param {File} file */
  async function actionToLoad(file) {
    const path = `/tmp/${file.name}`;
    python.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    return { do: "load", value: path };
  }

  return async (/** @type {Request} */ request) => {
    const action = "file" in request ? await actionToLoad(request.file) : request.action;
    post({ isSaved: await storage.around(() => host.receive(JSON.stringify(action))) });
  };
}

/** @param {unknown} problem */
const report = (problem) => post({ failure: String(problem) });

// The first message holds the settings. Requests that come while Python loads wait their turn.
self.onmessage = (first) => {
  const started = start(first.data);
  let queue = Promise.resolve();
  self.onmessage = ({ data }) => {
    queue = queue.then(async () => (await started)(data)).catch(report);
  };
};
