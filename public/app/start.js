// Starts the game, or says why it cannot. This is not a module, because a page
// opened from disk may not load modules, and that is a case to explain.
//
// It runs before the other scripts, so that the wasm is asked for first. A preload link would do
// that too, but Safari then downloads the wasm twice.

/** The messages in English, since they may be needed before any other file has come. */
const PROBLEMS = {
  "start.no-wasm": "The game needs WebAssembly, which is missing or switched off in this browser.",
  "start.too-old":
    "This browser is too old for the game, which needs Chrome 111, Firefox 125, Safari 16.4 or later.",
  "start.unreadable":
    "The game’s program could not be read. Either page_bg.wasm is damaged, or this browser is older than Chrome 111, Firefox 125 or Safari 16.4.",
  "start.missing": "One of the game’s files could not be loaded. Check the connection, then reload.",
  "start.sandboxed": "This frame’s sandbox stops the game. It must allow both allow-scripts and allow-same-origin.",
};

/** Settles once the page's body is there, and its language has come. */
const translated = new Promise((resolve) => addEventListener("DOMContentLoaded", () => resolve(window.language.ready)));

/** @param {keyof typeof PROBLEMS} key */
async function explain(key) {
  await translated;
  return window.language.text(key) ?? PROBLEMS[key];
}

/**
 * Compiles while the bytes arrive. The response is made anew, as some servers give wasm the wrong type.
 * @param {string} name
 */
async function compile(name) {
  const { ok, status, body } = await fetch(folder + name);
  if (!ok) throw new Error(`${name}: ${status}`);
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * After a trap the page would look alive and do nothing.
 * @param {unknown} error
 */
function noticeATrap(error) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("stopped"));
  if (!(error instanceof WebAssembly.RuntimeError) || dialog.open) return;
  dialog.querySelector("p")?.setAttribute("role", "alert");
  dialog.querySelector("button")?.addEventListener("click", () => location.reload());
  dialog.addEventListener("close", () => dialog.showModal());
  dialog.showModal();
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

  addEventListener("error", (event) => noticeATrap(event.error));
  addEventListener("unhandledrejection", (event) => noticeATrap(event.reason));
  try {
    const [program, page] = await Promise.all([compile("page_bg.wasm"), import(`${folder}page.js`), translated]);
    await page.default({ module_or_path: program });
    return undefined;
  } catch (error) {
    noticeATrap(error);
    if (error instanceof WebAssembly.CompileError) return explain("start.unreadable");
    if (window.origin === "null") return explain("start.sandboxed");
    return `${await explain("start.missing")} (${error})`;
  }
}

const folder = new URL(document.querySelector("meta[name=files]")?.getAttribute("content") ?? "", location.href).href;

/** @type {Promise<unknown> | undefined} */
let matchTools;
let failedLoads = 0;

/** Loads src/bin/match_tools.rs, once. After a failure, the next call tries again. */
window.loadMatchTools = () =>
  // A browser remembers an import that has failed, unless its address is new.
  (matchTools ??= Promise.all([import(`${folder}match_tools.js?${failedLoads}`), compile("match_tools_bg.wasm")])
    .then(async ([tools, program]) => {
      await tools.default({ module_or_path: program });
      return tools;
    })
    .catch(() => {
      [matchTools, failedLoads] = [undefined, failedLoads + 1];
    }));

start().then(async (problem) => {
  await translated;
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
