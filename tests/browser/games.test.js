// The game's page. The Ring has a file of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { FORT, ROAD, drivesUpFiring, lane, pageOf } from "./levels.js";
import { Home, SCREENS, TARGET, built, tanchikiLevel, until } from "./visitor.js";

/** @param {import("./visitor.js").Visitor} visitor */
const clock = async (visitor) => (await visitor.sees(/^\d+:\d\d$/)).name;

test("a puzzle is won through its key, its door, ice and a teleport, by keys and by touch", () =>
  Home.with(async (home) => {
    const level = `Level(version: 2, name: "Locks", game: Tanchiki(
      map: ["..#.F", "~~#._", "..#._", "#.#..", "..#..", ".B#.."],
      objects: [Sign(at: (0, 4), text: "Вперёд"), Key(at: (1, 4), gives: Blue), Door(at: (1, 3), opens_on: Blue),
        Teleport(at: (1, 2), to: (4, 4)), Tank(at: (0, 0), kind: Red, duty: Guard, facing: Right)],
      goals: [Unseen], rules: (pace: Arcade, random_enemies: 0)))`;
    for (const name of ["desktop", "upright"]) {
      const friend = await home.opens(pageOf(home, `locks-${name}`, level), SCREENS[name]);
      await friend.sees(/Do not let a guard/);
      await friend.isPictured(`locks-${name}`);
      await drivesUpFiring(friend);
    }
  }));

test("bots play the same seeded games, step for step, as on the desktop", () =>
  Home.with(async (home) => {
    const native = JSON.parse(execFileSync(`${TARGET}/debug/examples/games`, ["trace"], { encoding: "utf8" }));
    const { page } = await home.opens(built("games.html"));
    assert.deepEqual(JSON.parse(await page.evaluate(() => wasm_bindgen.answer("trace"))), native);
    assert.equal(Object.keys(native).length, 58);
  }));

test("the menu generates a level of each game that has a map", () =>
  Home.with(async (home) => {
    const visitor = await home.opens(built("index.html"));
    await visitor.hears(/^Tanchiki campaign, button$/);
    await visitor.isPictured("menu");
    for (const game of ["Arcade", "Flag Defence", "Tower Defence"]) {
      await visitor.presses(`Play ${game}`);
      await visitor.hears(new RegExp(`^${game}\\. `));
      await visitor.strikes("Escape");
      await visitor.presses("Menu");
    }
  }));

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`Flag Defence and Tower Defence are won on the ${name} screen`, () =>
    Home.with(async (home) => {
      const defender = await home.opens(pageOf(home, "fort", FORT), screen);
      await defender.findsAllInReach();
      await drivesUpFiring(defender);
      await defender.hears(/^Victory!/);
      await defender.isPictured(`flag-${name}`);
      await defender.page.close();

      const builder = await home.opens(pageOf(home, "road", ROAD), screen);
      await builder.presses("Start");
      for (const [across, pointsLeft] of [[0.35, 810], [0.55, 620], [0.7, 430]]) {
        await builder.presses("Fire");
        // Just above the field's middle is the row beside the road.
        const [x, y] = await builder.placeOf("Battlefield", [across, 0.5]);
        if (builder.usesFingers) {
          await builder.pressesAt([x, y - 8]);
          await builder.sees("Tap it again to build");
          await builder.isPictured(`towers-${name}`);
        }
        await builder.pressesAt([x, y - 8]);
        await builder.sees(String(pointsLeft), "Label");
      }
      await builder.findsAllInReach();
      await builder.presses("Call the wave");
      await builder.hears(/^Victory!/);
    }));
}

test("a link plays its level, another link replaces it, and a cut one says so", () =>
  Home.with(async (home) => {
    const [one, other] = ["One", "Other"].map((name) => tanchikiLevel("share", home.write("a.ron", lane(name))));
    const visitor = await home.opens(built("index.html"), SCREENS.desktop, `#${one}`);
    await visitor.hears(/^One\. /);
    await visitor.page.evaluate((code) => void (location.hash = code), other);
    await visitor.hears(/^Other\. /);
    await visitor.page.evaluate((code) => void (location.hash = code), one.slice(0, 60));
    await visitor.hears(/the code is cut short/);
  }));

test("a player opens the level in the editor, and comes back to the same game", () =>
  Home.with(async (home) => {
    const name = "</script><img src=x>";
    const visitor = await home.opens(pageOf(home, "a", lane(name)));
    assert.equal(await visitor.page.title(), name);
    await drivesUpFiring(visitor);
    await visitor.presses("Open in the editor");
    await visitor.sees(name, "Button");
    await visitor.presses("File", "Go to the games");
    await visitor.sees(/^Victory!/);
  }));

test("two pages in one storage keep their own progress, and each other's", () =>
  Home.with(async (home) => {
    const pages = [["F...", "....", "....", "B..."], ["F..#", "....", "....", "B..."]].map((rows, nth) => {
      home.write("1.ron", lane("Level", rows));
      return pageOf(home, `tour${nth}`, `Campaign(version: 1, name: "Tour", levels: ["1.ron"])`);
    });
    const visitors = [await home.opens(pages[0]), await home.opens(pages[1])];
    for (const visitor of visitors) {
      await visitor.page.bringToFront();
      await visitor.presses("Start");
      await drivesUpFiring(visitor);
    }
    for (const page of pages) await (await home.opens(page)).sees(/won every level/);
  }));

test("a hidden tab pauses the game", () =>
  Home.with(async (home) => {
    const visitor = await home.opens(pageOf(home, "a", lane()));
    await visitor.strikes("ArrowRight");
    await until("the game runs", async () => (await clock(visitor)) === "0:01");
    await (await home.tab()).page.bringToFront();
    await until("the tab is hidden", () => visitor.page.evaluate(() => document.hidden));
    await sleep(6000);
    await visitor.page.bringToFront();
    await visitor.hears(/^Paused/);
    assert.match(await clock(visitor), /^0:0[1-4]$/);
  }));

test("a gamepad drives", () =>
  Home.with(async (home) => {
    const visitor = await home.opens(pageOf(home, "a", lane("Open", ["F...", "....", "....", "B..."])));
    await visitor.page.evaluate(async () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
      const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
      Object.assign(navigator, { getGamepads: () => [pad] });
      dispatchEvent(new Event("gamepadconnected"));
      await new Promise((resolve) => setTimeout(resolve, 500));
      pad.axes[1] = -1;
    });
    await visitor.hears(/^Victory!/);
  }));

test("a card stays in the middle when the phone is turned", () =>
  Home.with(async (home) => {
    const visitor = await home.opens(pageOf(home, "lane", lane()), SCREENS.sideways);
    await drivesUpFiring(visitor);
    await sleep(4000);
    for (const name of ["upright", "sideways"]) {
      await visitor.page.setViewport(SCREENS[name]);
      await visitor.frames(10);
      await visitor.findsAllInReach();
      await visitor.isPictured(`turned-${name}`);
    }
    assert((await visitor.placeOf("Save my games", [0.5, 1]))[1] < SCREENS.sideways.height);
  }));
