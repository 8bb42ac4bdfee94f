// Starts the game, or says why it cannot. This is not a module, because a page
// opened from disk may not load modules, and that is a case to explain.

/** The messages in English, since they may be needed before any other file has come. */
const PROBLEMS = {
  "start.no-wasm": "The game needs WebAssembly, which is missing or switched off in this browser.",
  "start.too-old":
    "This browser is too old for the game, which needs Chrome 111, Firefox 125, Safari 16.4 or later.",
  "start.unreadable":
    "The game’s program could not be read. Either page_bg.wasm is damaged, or this browser is older than Chrome 111, Firefox 125 or Safari 16.4.",
  "start.missing": "One of the game’s files could not be loaded. Check the connection, then reload.",
};

/** @param {keyof typeof PROBLEMS} key */
async function explain(key) {
  // language.js may be the file that is missing.
  await window.language?.ready;
  return window.language?.text(key) ?? PROBLEMS[key];
}

/**
 * @returns {Promise<string | undefined>} what went wrong, if anything did
 */
async function start() {
  // Only in English, as such a page may fetch no language.
  if (location.protocol === "file:") {
    return "The game cannot run straight from a file. Serve this folder, for example with “python3 -m http.server”, and open the address that it prints.";
  }
  if (typeof WebAssembly !== "object") return explain("start.no-wasm");
  // Of the features that the oldest supported browsers have, this one came last.
  if (!("Segmenter" in Intl)) return explain("start.too-old");

  try {
    const [page, response] = await Promise.all([
      import(`${folder}page.js`),
      fetch(`${folder}page_bg.wasm`),
    ]);
    if (!response.ok) throw new Error(`page_bg.wasm: ${response.status}`);
    // As bytes, so that it works even if the server gives wasm the wrong type.
    const program = await WebAssembly.compile(await response.arrayBuffer());
    await window.language.ready;
    await page.default({ module_or_path: program });
    return undefined;
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) return explain("start.unreadable");
    return `${await explain("start.missing")} (${error})`;
  }
}

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const folder = new URL(".", script.src).href;

/** @type {Promise<unknown> | undefined} */
let matchTools;
let failedLoads = 0;

/** Loads src/bin/match_tools.rs, once. After a failure, the next call tries again. */
window.loadMatchTools = () =>
  // A browser remembers an import that has failed, unless its address is new.
  (matchTools ??= Promise.all([import(`${folder}match_tools.js?${failedLoads}`), fetch(`${folder}match_tools_bg.wasm`)])
    .then(async ([tools, response]) => {
      await tools.default({ module_or_path: await response.arrayBuffer() });
      return tools;
    })
    .catch(() => {
      [matchTools, failedLoads] = [undefined, failedLoads + 1];
    }));

start().then((problem) => {
  const trouble = document.getElementById("trouble");
  if (!problem) {
    // Once the board has been painted, so that what waits for this cannot slow it.
    requestAnimationFrame(() => setTimeout(() => dispatchEvent(new Event("started"))));
  } else if (trouble) {
    trouble.className = "trouble";
    trouble.setAttribute("role", "alert");
    trouble.textContent = problem;
  }
});
