/** The language that was wanted, and its file: empty for English, missing if it could not be had. */
type Loaded = { tag: string; file?: string };

/** What public/app/language.js offers the other scripts, and the wasm. */
declare var language: {
  /** Settles once the first language has loaded, or failed to. */
  ready: Promise<void>;
  loaded(): Loaded;
  /** A message with no gaps, unless the page is in English. */
  text(key: string): string | undefined;
  pluralOf(count: string): string;
  fetchAgain(): Promise<unknown>;
  /** Saves the choice and loads it. The event "languageloaded" follows. */
  choose(tag: string): void;
};
