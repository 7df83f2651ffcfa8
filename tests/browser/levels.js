// Small levels that a script can win.

import { built, tanchikiLevel } from "./visitor.js";

/** @param {string} name @param {string} game */
const level = (name, game) => `Level(version: 1, name: ${JSON.stringify(name)}, seed: 1, game: ${game})`;

/** @param {string} [name] @param {string[]} [rows] */
export const lane = (name = "Lane", rows = ["F...", "%...", "....", "B..."]) =>
  level(name, `Tanchiki(map: ${JSON.stringify(rows)}, rules: (pace: Arcade, random_enemies: 0, star_lives: 0))`);

/** The one enemy has to drive up the lane that the player fires along. */
export const FORT = level("Fort", `Flag(map: ["#E##", "#.##", "#.##", "#.##", "#.##", "#B##", "#P##"], rules: (enemies: 1))`);

export const ROAD = level(
  "Road",
  `Towers(map: ["E+++++++++F", "...........", "...........", "..........."], waves: [[(kind: Walker, count: 1)]],
    rules: (start_points: 1000, lives: 1))`,
);

/** @param {import("./visitor.js").Home} home @param {string} name @param {string} text */
export function pageOf(home, name, text) {
  const [file, page] = [home.write(`${name}.ron`, text), `${home.folder}/${name}.html`];
  tanchikiLevel("convert", file, page, "--player", built("index.html"));
  return page;
}

/**
 * Holds Up and Fire, or their controls for fingers, until `end` is shown.
 * @param {import("./visitor.js").Visitor} visitor
 */
export async function drivesUpFiring(visitor, end = /^Victory!/) {
  const { keyboard, touchscreen } = visitor.page;
  await visitor.sees("Drive or fire to start");
  if (visitor.usesFingers) {
    const places = [await visitor.placeOf("Drive", [0.5, 0.1], "Button"), await visitor.placeOf("Fire")];
    const thumbs = [];
    for (const place of places) thumbs.push(await touchscreen.touchStart(...place));
    await visitor.sees(end);
    for (const thumb of thumbs) await thumb.end();
  } else {
    await keyboard.down("ArrowUp");
    await keyboard.down(" ");
    await visitor.sees(end);
    await keyboard.up("ArrowUp");
    await keyboard.up(" ");
  }
  await visitor.frames();
}
