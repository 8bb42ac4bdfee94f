// With `embed=1` in its link, the page is only a board for a lesson. This decides that
// before anything is painted or read, and the styles and the other scripts follow it.

(() => {
  // A match needs its save.
  const isAsked = () => /[#&?]embed=1\b/i.test(location.href) && !location.href.includes("match=");
  const isEmbedded = isAsked();
  document.documentElement.classList.toggle("embedded", isEmbedded);

  // A link of the other kind must not reach the page that is running. A new link has no state.
  addEventListener("popstate", (event) => {
    if (isEmbedded || (isAsked() && event.state === null)) {
      event.stopImmediatePropagation();
      location.reload();
    }
  });
})();
