// A match's screens on the smallest phone, in each of the other languages. This site has no relay.

import { expect, test } from "./support/game.js";
import { FOREIGN, ForeignGame } from "./support/languages.js";

for (const tag of FOREIGN) {
  test.describe(tag, () => {
    test.use({ locale: tag, viewport: { width: 320, height: 568 } });

    test("the invitation, a match and the list fit 320 px", async ({ game: english, page, server }) => {
      server.mounts["/games/ttt/"] = "target/other-release";
      const game = await new ForeignGame(english, tag).open();
      await game.press("button.games");
      await page.getByRole("button", { name: game.say("games.invite") }).click();
      await game.expectToBeWhole();
      await game.press("button.close");
      await game.play("b2");
      await game.expectToBeWhole();
      for (const button of ["take-back", "resign", "really-resign", "back", "games"]) {
        await game.press(`button.${button}`);
        await game.expectToBeWhole();
      }
      await expect(page.locator(".rows li")).toHaveCount(1);
    });
  });
}
