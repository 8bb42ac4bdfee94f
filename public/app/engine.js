// The Web Worker: passes each message to the engine (src/bin/worker.rs), and its reply back.

importScripts("worker.js");

const ready = fetch("worker_bg.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => wasm_bindgen({ module_or_path: bytes }))
  .then(
    () => true,
    () => false,
  );

// Set at once, so that a message sent while the wasm loads is not lost.
addEventListener("message", async (/** @type {MessageEvent<string>} */ event) => {
  let reply;
  try {
    if (await ready) reply = wasm_bindgen.reply(event.data);
  } finally {
    // Even an empty reply spares the page the wait for its watchdog.
    postMessage(reply);
  }
});
