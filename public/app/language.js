// Chooses the language and fetches its file. This runs before the page is painted,
// so that no English shows first. src/web/browser/language.rs is its other half.

window.language = (() => {
  const ENGLISH = "en";
  /** A file that takes longer than this is given up, and the language stays as it was. */
  const PATIENCE_MILLIS = 10_000;
  const STORAGE_KEY = `tictactoe:${location.pathname.replace(/[^/]*$/, "")}:language`;

  const page = document.documentElement;
  const folder = document.querySelector("meta[name=files]")?.getAttribute("content");
  const list = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=languages]"));
  const tags = [...list.content.matchAll(/([^;]+)=/g)].map((entry) => entry[1]);
  const englishTitle = document.title;

  /** @type {Loaded} */
  let loaded = { tag: ENGLISH, file: "", hasFailed: false };
  let wanted = ENGLISH;
  let plurals = new Intl.PluralRules(ENGLISH);

  /**
   * A tag's language and script, such as "zh-Hant" for Taiwan.
   * @param {string} tag
   */
  function writingOf(tag) {
    try {
      const full = new Intl.Locale(tag).maximize();
      return `${full.language}-${full.script}`;
    } catch {
      // Storage may hold anything.
      return "";
    }
  }

  /** The saved choice, or else the first of the browser's languages that there is a file for. */
  function preferred() {
    const wishes = [...navigator.languages];
    try {
      if (!page.classList.contains("embedded")) wishes.unshift(localStorage.getItem(STORAGE_KEY) ?? "");
    } catch {
      // Without storage there is no saved choice.
    }
    const matches = wishes.flatMap((wish) => [
      ...tags.filter((tag) => tag === wish),
      ...tags.filter((tag) => writingOf(tag) === writingOf(wish)),
    ]);
    return matches[0] ?? ENGLISH;
  }

  /**
   * @param {string} key
   * @param {string} [file]
   */
  const find = (key, file) => file?.match(new RegExp(`^${key} *=(.*)`, "m"))?.[1].trim();

  /**
   * @param {string} tag
   * @returns {Promise<string | undefined>} nothing, if it cannot be had
   */
  async function fetchFile(tag) {
    if (tag === ENGLISH) return "";
    try {
      const response = await fetch(`${folder}languages/${tag}.txt`, { signal: AbortSignal.timeout(PATIENCE_MILLIS) });
      const file = await response.text();
      // Some hosts answer for a missing file with a page of their own.
      return find("language.name", file) ? file : undefined;
    } catch {
      return undefined;
    }
  }

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** Puts the words of index.html into the language. The rest are the wasm's. */
  function translatePage() {
    page.lang = loaded.tag;
    document.title = find("start.title", loaded.file) ?? englishTitle;
    for (const element of document.querySelectorAll("[data-message]")) {
      const { dataset } = /** @type {HTMLElement} */ (element);
      dataset.english ??= element.textContent ?? "";
      element.textContent = find(dataset.message ?? "", loaded.file) ?? dataset.english;
    }
    page.classList.remove("untranslated");
  }

  /** @param {string} tag */
  async function load(tag) {
    wanted = tag;
    const [file] = await Promise.all([fetchFile(tag), parsed]);
    if (tag !== wanted) return;
    loaded = file === undefined ? { ...loaded, hasFailed: true } : { tag, file, hasFailed: false };
    translatePage();
    plurals = new Intl.PluralRules(page.lang);
    dispatchEvent(new Event("languageloaded"));
  }

  if (preferred() !== ENGLISH) {
    page.classList.add("untranslated");
    document.title = "✕ ○";
  }
  addEventListener("storage", ({ key }) => key === STORAGE_KEY && load(preferred()));

  return {
    ready: load(preferred()),
    loaded: () => loaded,
    text: (key) => find(key, loaded.file),
    pluralOf: (count) => plurals.select(Number(count)),
    fetchAgain: () => fetchFile(wanted),
    async choose(tag) {
      await load(tag);
      try {
        if (loaded.tag === tag) localStorage.setItem(STORAGE_KEY, tag);
      } catch {
        // The page has said already that it cannot save.
      }
    },
  };
})();
