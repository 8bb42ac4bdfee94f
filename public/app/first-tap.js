// The picture of a board in index.html takes one tap before the wasm has come. No rule is known
// here: the tap is only shown, and left in a `<meta>` for the wasm to play.

(() => {
  /** Whether the game will open on an empty 3×3 board: there is no link, and nothing is saved. */
  function isAFirstVisit() {
    const prefix = `tictactoe:${location.pathname.replace(/[^/]*$/, "")}`;
    /** @param {string} key */
    const isASave = (key) => key === prefix || (key.startsWith(`${prefix}:`) && key !== `${prefix}:language`);
    if (location.hash || location.search) return false;
    try {
      return ![...Object.keys(localStorage), ...Object.keys(sessionStorage)].some(isASave);
    } catch {
      // Without storage there is no save.
      return true;
    }
  }

  const tapped = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=first-tap]"));

  function checkTheVisit() {
    if (isAFirstVisit()) return;
    tapped.content = "";
    document.documentElement.classList.add("not-a-first-visit");
  }

  checkTheVisit();
  addEventListener("hashchange", checkTheVisit);
  addEventListener("storage", checkTheVisit);
  addEventListener("click", ({ target }) => {
    if (tapped.content || !(target instanceof SVGRectElement) || !target.dataset.cell) return;
    tapped.content = target.dataset.cell;
    const { x, y, width } = target.getBBox();
    const cross = `M${x + width / 2} ${y + width / 2}m-24-24l48 48m0-48l-48 48`;
    document.querySelector("#placeholder .mark")?.setAttribute("d", cross);
  });
})();
