// Recorded games. The page takes whoever presses its keys for a person, and here that is a script.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { drivesUpFiring, lane, pageOf } from "./levels.js";
import { Home, SCREENS, built, tanchikiLevel } from "./visitor.js";

/** @param {string} file @returns {[string, boolean][]} */
function outcomesIn(file) {
  const games = tanchikiLevel("replay", file, "--json").split("\n").map((line) => JSON.parse(line));
  return games.map((game) => [game.outcome, game.verified]);
}

for (const screen of ["desktop", "upright"]) {
  test(`a game that is left by a reload and a won one go from the ${screen} screen to the editor`, () =>
    Home.with(async (home) => {
      const player = await home.opens(pageOf(home, "lane", lane()), SCREENS[screen]);
      if (player.usesFingers) await player.presses("Fire");
      else await player.strikes("ArrowRight");
      await sleep(500);
      await player.page.reload();
      await player.waitsForStart();
      await drivesUpFiring(player);
      await player.findsAllInReach();
      await player.isPictured(`recorded-card-${screen}`);
      await player.presses("Watch again");
      await player.sees("Timeline");
      await player.findsAllInReach();
      await player.isPictured(`recorded-watch-${screen}`);
      await player.presses("Back", "Race my best");
      await drivesUpFiring(player);
      await player.sees("The ghost's time");
      await player.presses("Save my games");
      await player.sees(/^Your 3 games/);
      await player.findsAllInReach();
      await player.isPictured(`recorded-form-${screen}`);
      await player.presses("Save a file");
      const file = await home.downloaded("lane-games.ron");
      assert.deepEqual(outcomesIn(file), [["playing", true], ["won", true], ["won", true]]);

      await player.presses("OK");
      await player.drops(file);
      await player.sees(/^Game 1 · given up/);
      await player.findsAllInReach();
      await player.isPictured(`recorded-list-${screen}`);
      await player.page.close();

      const designer = await home.opens(built("editor.html"));
      await designer.drops(file);
      await designer.sees(/^People 67 %: Won 2 of 3/);
      await designer.presses("Given up 1", "Game 1");
      await designer.sees("Take over");
    }));
}

test("bots' games of all four kinds that a desktop has recorded are verified in a page", () =>
  Home.with(async (home) => {
    const levels = ["tanchiki", "flag", "towers", "ring"].map((game) =>
      home.write(`${game}.ron`, tanchikiLevel("generate", "--game", game, "--seed", "1")),
    );
    const file = `${home.folder}/bots.ron`;
    tanchikiLevel("playtest", ...levels, "--games", "3", "--record", file);
    const designer = await home.opens(built("editor.html"));
    await designer.drops(file);
    await designer.sees(/^36 games are added\. Some are on 3 other levels/);
  }));
