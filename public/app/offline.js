// Installs the service worker, and offers a new release when one is ready.

/** @param {ServiceWorkerContainer} container */
async function goOffline(container) {
  const button = /** @type {HTMLButtonElement} */ (document.querySelector("#update button"));
  const registration = await container.register("sw.js");
  let isFirstVisit = !container.controller;
  let wasAsked = false;

  const offerIfReady = () => {
    if (registration.waiting && registration.active) button.hidden = false;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offerIfReady);
  offerIfReady();
  watch();
  registration.addEventListener("updatefound", watch);

  button.addEventListener("click", () => {
    wasAsked = true;
    if (registration.waiting && container.controller) registration.waiting.postMessage("activate");
    else location.reload();
  });
  container.addEventListener("controllerchange", () => {
    if (wasAsked) location.reload();
    // Another tab took the update. This one plays on until it is asked too.
    else if (!isFirstVisit) button.hidden = false;
    // The service worker keeps a language that it sees fetched, and it came too late for this one.
    else window.language.fetchAgain();
    isFirstVisit = false;
  });
  // An installed app may stay open for weeks without a navigation to prompt a check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

addEventListener("started", () => {
  if (document.documentElement.classList.contains("embedded")) return;
  // Plain http has no service workers, and a development build has no release to keep.
  if (document.querySelector("meta[http-equiv]") && "serviceWorker" in navigator) {
    // Where they are blocked, the game still plays online.
    goOffline(navigator.serviceWorker).catch(() => {});
  }
  // Asks the browser not to evict the save; but Firefox would put the question to the player.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
});
