/** The language in use, its file (empty for English), and whether the last that was wanted could not be had. */
type Loaded = { tag: string; file: string; hasFailed: boolean };

/** What public/app/language.js offers the other scripts, and the wasm. */
declare var language: {
  /** Settles once the first language has loaded, or failed to. */
  ready: Promise<void>;
  loaded(): Loaded;
  /** A message with no gaps, unless the page is in English. */
  text(key: string): string | undefined;
  pluralOf(count: string): string;
  fetchAgain(): Promise<unknown>;
  /** Loads it and, if that works, saves the choice. The event "languageloaded" follows. */
  choose(tag: string): void;
};

/** From public/app/start.js. Gives nothing if they cannot be had. */
declare var loadMatchTools: () => Promise<unknown>;
