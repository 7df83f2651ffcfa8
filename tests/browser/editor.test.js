// The editor's page.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { ROAD, drivesUpFiring, lane } from "./levels.js";
import { Home, IS_FIREFOX, ROOT, SCREENS, built, tanchikiLevel, until } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

const FIELD = lane("Field", ["..F..", ".....", ".....", ".....", "..B.."]);
const PAINTED = ["..F..", ".....", ".%%%.", ".....", "..B.."];

/** @param {string} file @returns {string[]} */
const rowsOf = (file) => JSON.parse(tanchikiLevel("check", file, "--json")).map;

/** @param {Home} home @param {import("./visitor.js").Viewport} [screen] */
async function editsField(home, screen) {
  const designer = await home.opens(built("editor.html"), screen);
  await designer.drops(home.write("field.ron", FIELD));
  await designer.sees("Field", "Button");
  return designer;
}

/** A wall of three cells across the middle. A small map has 64 points to a cell. @param {Visitor} designer */
async function paintsWall(designer) {
  const [x, y] = await designer.placeOf("Map");
  await designer.drags([x - 64, y], [x + 64, y]);
  await designer.sees("Field •");
}

/** @param {Visitor} designer @param {string} command */
async function runs(designer, command) {
  await designer.strikes("Control+k");
  await designer.sees(/^File: /);
  await designer.page.keyboard.type(command);
  await designer.frames();
  await designer.strikes("Enter");
}

test("a level is painted, measured, play-tested, recovered and exported, and its page is won by keys and by touch", () =>
  Home.with(async (home) => {
    const designer = await editsField(home);
    await paintsWall(designer);
    await designer.sees("The regular bot wins 100 %");
    await designer.isPictured("editor");
    await designer.strikes("F5");
    await drivesUpFiring(designer);
    await designer.strikes("Escape");

    /** @type {string[]} */
    const questions = [];
    designer.page.on("dialog", (dialog) => void (questions.push(dialog.type()), dialog.accept()));
    await designer.page.reload();
    await designer.waitsForStart();
    assert.deepEqual(questions, ["beforeunload"]);
    await designer.hears(/^Recover unsaved work\?.*Field/);
    await designer.presses("Recover");
    await designer.sees(/A bot has won it/);
    await designer.presses("File", "Export a page for any browser…");
    const page = await home.downloaded("field.html");
    assert.deepEqual(rowsOf(page), PAINTED);

    for (const name of ["desktop", "upright", "sideways"]) {
      const friend = await home.opens(page, SCREENS[name]);
      await friend.isPictured(`sent-${name}`);
      await drivesUpFiring(friend);
      await friend.findsAllInReach();
      await friend.isPictured(`won-${name}`);
      await friend.page.close();
    }
  }));

test("on a tablet a finger paints, two zoom, and Save downloads and fills My levels", () =>
  Home.with(async (home) => {
    const designer = await editsField(home, SCREENS.tablet);
    await paintsWall(designer);
    const [[x, y], { touchscreen }] = [await designer.placeOf("Map"), designer.page];
    const fingers = [await touchscreen.touchStart(x, y + 60), await touchscreen.touchStart(x + 50, y + 60)];
    await designer.frames();
    await fingers[1].move(x + 100, y + 60);
    await designer.sees("320 %");
    for (const finger of fingers) await finger.end();
    await designer.findsAllInReach();
    await designer.isPictured("editor-tablet");
    await designer.presses("File", "Save");
    await designer.sees("My levels, in this browser");
    await designer.presses("Save");
    assert.deepEqual(rowsOf(await home.downloaded("field.ron")), PAINTED);

    await designer.presses("File", "Go to the games", "My levels");
    await designer.sees("Field", "Button");
    await designer.presses("Remove…", "Field", "Remove");
    await designer.sees(/^Nothing here yet/);
  }));

test("a second tab is not offered the first one's unsaved work, and sees what it saves", () =>
  Home.with(async (home) => {
    const first = await editsField(home);
    await paintsWall(first);
    await until("a copy is kept", () => first.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes("recovery"))));
    const second = await home.opens(built("editor.html"));
    await second.sees(/A bot has won it/);
    assert.equal(await second.find("Recover"), undefined);
    await first.page.bringToFront();
    await first.strikes("Control+s");
    await first.presses("Save");
    await second.page.bringToFront();
    await second.strikes("Control+Shift+O");
    await second.presses("My levels", "Field");
    await second.sees("field.ron");
  }));

test("with the storage full, Save still downloads, says why, and the level stays open", () =>
  Home.with(async (home) => {
    const designer = await editsField(home);
    await designer.page.evaluate(() => {
      for (let size = 1 << 22, nth = 0; size > 0; nth++) {
        try {
          localStorage.setItem(String(nth), "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await paintsWall(designer);
    await designer.hears(/storage is full/);
    await designer.presses("OK");
    await designer.strikes("Control+s");
    await designer.presses("Save");
    await designer.hears(/was downloaded, and is still open here.*storage is full/);
    assert.deepEqual(rowsOf(await home.downloaded("field.ron")), PAINTED);
    await designer.presses("OK");
    await designer.sees("Field •");
  }));

test("Open uploads a pack, whose campaign is graded, downloaded and added to", { skip: IS_FIREFOX }, () =>
  Home.with(async (home) => {
    const designer = await home.opens(built("editor.html"));
    const [chooser] = await Promise.all([designer.page.waitForFileChooser(), designer.strikes("Control+o")]);
    await chooser.accept([`${ROOT}/tests/frozen/pack-1.zip`]);
    await designer.sees("Orchard lane", "ListItem");
    await designer.sees("100 %");
    await designer.isPictured("campaign");
    await designer.strikes("Control+s");
    const pack = await home.downloaded("путь-script-friends.zip");
    assert.equal(tanchikiLevel("check", pack).match(/: playable/g)?.length, 2);

    const [again] = await Promise.all([designer.page.waitForFileChooser(), designer.presses("From a file…")]);
    await again.accept(["One", "Two"].map((name) => home.write(`${name}.ron`, lane(name))));
    for (const name of ["One", "Two"]) await designer.sees(name, "ListItem");
  }));

test("each kind of slow work is done in a worker, and a browser's own keys have stand-ins", () =>
  Home.with(async (home) => {
    const designer = await home.opens(built("editor.html"));
    await designer.strikes("F6");
    await designer.sees(/^Expert/);
    await designer.strikes("Shift+F6", "Alt+3");
    await designer.pressesAt(await designer.placeOf("Aim at a win rate"));
    await designer.sees(/^A preview: (the regular bot won|no level was found)/);
    await designer.strikes("Alt+w");

    await designer.drops(home.write("road.ron", ROAD));
    await designer.sees("Road", "Button");
    await runs(designer, "hit map: fire");
    await designer.sees(/^Brighter cells/);
    await designer.presses("Replace all by ten random waves");
    await designer.sees("Road •");
    await designer.strikes("Control+Shift+E");
    assert.equal(fs.readFileSync(await home.downloaded("road.png")).readUInt32BE(16), 440);

    const rows = Array.from({ length: 99 }, (_, row) => ".".repeat(49) + (row === 0 ? "F" : row === 98 ? "B" : ".") + ".".repeat(49));
    await designer.drops(home.write("large.ron", lane("Large", rows)));
    await designer.sees("route 98 steps");
    await designer.pressesAt(await designer.placeOf("Map"));
    await designer.sees("route 100 steps");
  }));

test("Tune finds a change in a worker, the meter agrees with it, and the findings are listed", () =>
  Home.with(async (home) => {
    const designer = await home.opens(built("editor.html"));
    await designer.drops(`${ROOT}/tests/golden/the-citadel.ron`);
    await designer.sees(/^The regular bot wins \d+ %/);
    await designer.strikes("F8");
    await designer.sees(/^At most \d+ s/);
    // Until the search ends, an offer may still be adjusted.
    await until("the search ends", () => designer.find("Find changes", "Button"), 400_000);
    const offer = await until("a change is offered", () => designer.find(/\d+ to \d+ %$/, "Button"));
    await designer.isPictured("tune");
    await designer.presses(offer.name);
    await designer.sees(`The regular bot wins ${offer.name.match(/(\d+) %$/)?.[1]} %`);

    await designer.drops(home.write("field.ron", lane("Field", ["W#F..", "##...", ".....", "..B.."])));
    await designer.sees("Field", "Button");
    await designer.strikes("Alt+4");
    await designer.presses("Findings");
    await designer.sees(/^Driving blindly along the route wins 100 %/);
  }));

test("a Tiled map that comes with its picture is imported, and its legend is downloaded", () =>
  Home.with(async (home) => {
    const designer = await home.opens(built("editor.html"));
    await designer.drops(`${ROOT}/tests/maps/meadow.tmx`, `${ROOT}/tests/maps/meadow.png`);
    await designer.presses("Tower Defence");
    await designer.sees(/^“castle”: 1 object/);
    await until("the level is made", async () => !(await designer.find(/the map has none/)));
    await designer.isPictured("import");
    await designer.presses("Import");
    await designer.sees("meadow •");
    await designer.sees(/A bot has won it/);

    await designer.drops(`${ROOT}/tests/maps/stage.txt`);
    await designer.sees(/to 13×13/);
    await designer.presses("Save the legend");
    assert.match(fs.readFileSync(await home.downloaded("tanchiki-legend.ron"), "utf8"), /"~=water"/);
  }));
