// No text is cut at 320 px, in any language. Every message is tried in its place, with all that can stand beside it.

import { X_WINS, expect, test } from "./support/game.js";
import { Longest, fillOnePlace, fillTheStatus, fillTheToolbar, watchTheBoard } from "./support/filling.js";
import { ForeignGame, TAGS, cutOff, messages } from "./support/languages.js";
import { OTHER_RELEASE } from "./support/programs.js";
import { LESSON_STATUSES, LESSON_TOOLBARS, REVIEW_STATUSES, REVIEW_TOOLBARS, STATUSES, TOOLBARS, UNSEEN } from "./support/slots.js";

/** A player who goes round the page, and notes each fault and each message that has been looked at. */
class Inspector extends ForeignGame {
  faults = [];
  longest = new Longest(this.messages);

  /** Looks at the screen as it is. */
  async look() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    this.faults.push(...(await this.page.evaluate(cutOff)));
    const shown = await this.page.locator("main *").evaluateAll((all) => all.map((part) => part.label || part.placeholder || part.textContent));
    for (const [key, message] of Object.entries(this.messages)) if (shown.includes(message)) this.longest.used.add(key);
    await watchTheBoard(this.page);
  }

  async visit(...keys) {
    for (const key of keys) {
      await this.takeABreath();
      await this.page.locator(`[data-key="${key}"]`).last().click();
    }
    await this.look();
  }

  /** Tries each message that matches `pattern` in the element that matches `selector`. */
  async fill(selector, pattern, scope, decorate = (text) => text) {
    const texts = this.longest.all(pattern).map(decorate);
    this.faults.push(...(await this.page.evaluate(fillOnePlace, { selector, scope, texts })));
  }

  async fillToolbars(toolbars) {
    for (const [keys, isRaised] of toolbars) {
      const buttons = keys.map((key) => [key, this.longest.one(key)]);
      this.faults.push(...(await this.page.evaluate(fillTheToolbar, { buttons, isRaised })));
    }
  }

  async fillStatuses(statuses) {
    for (const { headlines, help, buttons, tone = "", aside } of statuses) {
      const parts = help.map((pattern) => this.longest.all(pattern));
      const lines = parts.reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => `${start} ${end}`)));
      const labels = buttons.map((keys) => keys.map((key) => this.longest.one(key)));
      const status = { headlines: this.longest.all(headlines), lines, buttons: labels, tone, aside: aside ? this.longest.one(aside) : "" };
      this.faults.push(...(await this.page.evaluate(fillTheStatus, status)));
    }
  }
}

async function inspectTheBoardsScreen(game) {
  await game.open();
  await game.look();
  await game.open("#moves=h8i9&o=easy&board=19x19");
  await game.look();
  await game.fillStatuses(STATUSES);
  await game.fillToolbars(TOOLBARS);
  await game.fill("h1", /^(games\.(tic-tac-toe|four|gomoku|custom-board)|start\.title)$/, "header");
  await game.fill("#rule", /^(rule\.|rules\.other|start\.loading)/, "header", (rule) => `19×19 · ${rule.replace("88", "5")}`);
  await game.page.locator("[data-score]").evaluateAll((all) => all.forEach((score) => (score.textContent = "88")));
  await game.fill("#player-o b", /^(name\.(you|friend|black|white)|level\.|creature\.)/, ".players");
  await game.fill("#player-o b", /^level\.(?!human|auto)/, ".players", (level) => `${level} X`);
  await game.fill("#player-x b", /^name\.player/, ".players");
  await game.fill(".draws", /^score\./, ".players");
  await game.open("#moves=h8h8&board=15x15");
  await game.look();
  await game.fill(".alert p", /^(alert|start)\.(?!update$)/, ".messages > div");
  await game.visit("button.dismiss");
}

async function inspectTheSheets(game) {
  await game.open("#moves=h8i9&board=15x15");
  await game.page.locator("#rules").click();
  await game.look();
  await game.fill(".sheet .help", /^rules\.\w+-help/, ".sheet");
  await game.sheet.getByRole("combobox").selectOption({ index: 1 });
  await game.look();
  await game.fill(".way-back p", /^(mine\.deleted|match\.removed)/, ".sheet");
  await game.fill(".way-back span", /^button\.undo-/, ".sheet");
  await game.visit("button.close", "button.settings");
  await game.open("#moves=h8&board=15x15");
  await game.visit("button.share");
  await game.fill(".share .help", /^(share\.(?!link|moves)|puzzle\.result|match\.privacy|embed\.)/, ".sheet");
  await game.fill(".share button span", /^button\.send$/, ".sheet");
  await game.fill(".sheet h2", /^button\.send-/, ".sheet");
  await game.visit("button.open");
  await expect(game.alert).toBeVisible();
  await game.fill(".sheet [role=alert]", /^alert\./, ".sheet");
  await game.open("#o=easy&board=3x3");
  await game.openCard("O");
  await game.sheet.getByRole("combobox").selectOption({ index: 1 });
  await game.look();
  await game.visit("button.close", "button.settings");
  await game.visit("button.close", "button.games");
  await game.fill(".row em", /^(puzzle\.(level|streak)|lesson\.count)/, ".sheet");
  await game.fill("[data-key='games.lessons'] small", /^(lesson\.(next|all-done)|games\.own-puzzles)/, ".sheet");
  await game.visit("games.lessons");
  await game.fill(".lessons em", /^lesson\.done/, ".sheet");
  await game.visit("button.close", "button.games");
  await game.visit("games.custom");
  await game.fill(".custom label span", /^settings\.(columns|rows|line)/, ".sheet");
  await game.sheet.getByRole("textbox").first().fill("0");
  await game.visit("button.apply");
  await game.fill("#size-fault", /^settings\.bad-/, ".sheet");
  await game.open("#board=3x3");
  await game.play(X_WINS);
  await game.visit("button.games", "games.mine");
  await expect(game.page.locator(".rows li")).toHaveCount(1);
  await game.fill(".rows b", /^mine\.(you-|won|unfinished)/, ".sheet");
  await game.fill(".rows small", /^(mine\.(practice|undated|record|empty)|settings\.preset)/, ".sheet");
  await game.fill(".report", /^import\./, ".sheet");
  await game.visit("button.delete");
  await game.close();
}

async function inspectTheOtherPlaces(game) {
  await game.open("#moves=a1b2c3a3c1b1c2&board=3x3");
  await game.visit("button.review");
  await expect(game.page.locator(".moment")).toBeVisible();
  await game.look();
  await game.fillStatuses(REVIEW_STATUSES);
  await game.fillToolbars(REVIEW_TOOLBARS);
  await game.fill(".progress", /^review\.(progress|looking-again|stopped)/, ".study");
  await game.visit("button.analyse");
  await expect(game.page.locator(".best-moves li")).toHaveCount(3);
  await game.fill(".best-moves span", /^(review\.(wins|loses)|result\.(?!chances))/, ".analysis");
  await game.fill(".tools [data-key='button.play-from-here'] span", /^button\.think-longer/, ".tools");
  const players = game.longest.one("review.players");
  for (const ending of game.longest.all(/^review\.(you-won|you-resigned|resigned)/)) {
    await game.page.locator("header p").evaluate((line, text) => (line.textContent = text), `${players} · ${ending}`);
    await game.look();
  }
  await game.visit("button.close-review", "button.games", "games.open", "set-up.title");
  await game.visit("button.games", "games.puzzles");
  await expect(game.page.locator(".card b")).toBeVisible();
  await game.look();
  await game.fill(".card b", /^(puzzle\.(numbered|own)|button\.todays-puzzle)/, ".players");
  await game.fill(".card small", /^puzzle\.streak/, ".players", (streak) => `${game.longest.one("puzzle.level")} · ${streak}`);
  await game.fill(".card small", /^puzzle\.(from|day$)/, ".players");
  await game.visit("button.all-puzzles");
  await game.fill("summary small", /^puzzle\.progress/, ".sheet");
  await game.fill("summary b", /^idea\./, ".sheet");
  await game.visit("button.close", "button.games", "games.invite");
  await game.visit("button.close");
  await game.fill("#player-o small", /^match\.(joined|invited)/, ".players");
  await game.visit("button.share");
  await game.fill("[data-key='button.play-as'] span", /^button\.play-as/, ".sheet");
  await game.visit("button.close", "button.games");
  await game.fill(".state", /^(match\.(may-be-lost|not-sent)|status\.(your-turn|to-move|you-win|wins|draw$))/, ".sheet");
}

async function inspectALesson(game) {
  await game.open("#lesson=open-three");
  await expect(game.page.locator(".marks .mark")).toHaveCount(3);
  await game.look();
  await game.fill("h1", /^idea\./, "header");
  await game.fill("header p", /^lesson\.numbered/, "header");
  await game.fillToolbars(LESSON_TOOLBARS);
  await game.fillStatuses(LESSON_STATUSES);
  const hint = game.longest.one("puzzle.idea");
  const lines = Object.entries(messages(game.tag, "lessons")).map(([key, words]) => (/\.(show|named)$/.test(key) ? words : `${words} ${hint}`));
  const headlines = game.longest.all(/^puzzle\.(task|safe-move|find$)/);
  game.faults.push(...(await game.page.evaluate(fillTheStatus, { headlines, lines, buttons: [[]], tone: "", aside: "" })));
}

for (const tag of TAGS) {
  test.describe(tag, () => {
    test.use({ locale: tag, viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: "reduce" } });

    test("every message fits its place at 320 px", async ({ game: english, server }) => {
      server.mounts["/games/ttt/"] = OTHER_RELEASE;
      const game = new Inspector(english, tag);
      for (const inspect of [inspectTheBoardsScreen, inspectTheSheets, inspectTheOtherPlaces, inspectALesson]) await inspect(game);
      expect.soft([...new Set(game.faults)]).toEqual([]);
      const untried = Object.keys(game.messages).filter((key) => !game.longest.used.has(key) && !UNSEEN.test(key));
      expect(untried, "messages with no place in this test").toEqual([]);
    });
  });
}
