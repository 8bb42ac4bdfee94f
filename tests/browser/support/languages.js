// The language files, and the game as its player in one of them sees it.

import { readFileSync, readdirSync } from "node:fs";

import { Game, expect } from "./game.js";

export const TAGS = readdirSync("languages").map((file) => file.replace(".txt", ""));
export const FOREIGN = TAGS.filter((tag) => tag !== "en");

export function messages(tag, folder = "languages") {
  const lines = readFileSync(`${folder}/${tag}.txt`, "utf8").matchAll(/^([^#\s]+) *=(.*)/gm);
  return Object.fromEntries([...lines].map(([, key, text]) => [key, text.trim()]));
}

const wordsIn = (text) => text.replaceAll(/\{\w+\}/g, "").toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** Runs in the page. Lists each part whose text is cut, spills out of it, or lies beside the screen. */
export function cutOff(scope = "main") {
  const pen = document.createElement("canvas").getContext("2d");
  const isCut = (element) => {
    const style = getComputedStyle(element);
    const { left, right, width } = element.getBoundingClientRect();
    if (!width || element.closest("svg, .stage, .unseen") || style.clipPath !== "none") return false;
    if (element.matches("select, input[dir]")) {
      pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const room = width - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
      const texts = element.options ? [...element.options].map(({ text }) => text) : [element.value];
      return texts.some((text) => pen.measureText(text).width > room + 1);
    }
    // Typed text may be shortened, and a face may reach out of its circle.
    if (element.matches("input, textarea, bdi, b[translate=no], .avatar, .face")) return false;
    const isTooTall = element.matches("button") && element.scrollHeight > element.clientHeight + 3;
    const isTooWide = element.clientWidth && element.scrollWidth > element.clientWidth + 1;
    return isTooTall || isTooWide || left < 0 || right > innerWidth;
  };
  const all = [...document.querySelectorAll(`${scope}, ${scope} *`)];
  return all.filter(isCut).map((element) => `${element.className || element.tagName}: ${element.textContent}`);
}

export class ForeignGame extends Game {
  constructor({ page, url }, tag) {
    super(page, url);
    this.tag = tag;
    this.messages = messages(tag);
    this.board = page.getByRole("grid", { name: this.say("board.name") });
  }

  say(key, gaps = {}) {
    return this.messages[key].replaceAll(/\{(\w+)\}/g, (_, name) => gaps[name]);
  }

  card(mark) {
    return this.page.getByRole("group", { name: this.say("name.player", { mark }) });
  }

  async press(key) {
    await this.takeABreath();
    await this.page.getByRole("button", { name: this.say(key), exact: true }).first().click();
  }

  async play(moves) {
    for (const name of moves.split(" ")) await this.cell(name).click();
  }

  /** Nothing that is shown or spoken is English, cut off, or beyond the screen. */
  async expectToBeWhole() {
    const said = await this.page.evaluate(() => {
      const names = ["aria-label", "aria-valuetext", "label", "placeholder", "title"];
      const leaves = [...document.querySelectorAll("title, body :not(noscript, .language option)")];
      const texts = (leaf) => [!leaf.children.length && leaf.textContent, ...names.map((name) => leaf.getAttribute(name))];
      return leaves.flatMap(texts).filter(Boolean).join("\n");
    });
    const own = new Set(wordsIn(Object.values(this.messages).join("\n")));
    // The browser writes the dates.
    const now = new Intl.RelativeTimeFormat(this.tag, { numeric: "auto" }).format(0, "second");
    wordsIn(`${new Date().toLocaleDateString(this.tag, { dateStyle: "medium" })} ${now}`).forEach((word) => own.add(word));
    expect.soft(wordsIn(said).filter((word) => /^[a-z]+$/.test(word) && !own.has(word))).toEqual([]);
    expect.soft(await this.page.evaluate(cutOff)).toEqual([]);
    await this.expectToFit();
  }
}
