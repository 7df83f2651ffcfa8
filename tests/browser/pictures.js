// Retakes the manual's pictures of a browser.

import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pageOf } from "./levels.js";
import { Home, ROOT, SCREENS, built } from "./visitor.js";

const LEVEL = `${ROOT}/levels/the-back-door.ron`;
const FOLDER = `${ROOT}/docs/pictures/browser`;

await Home.with(async (home) => {
  const player = await home.opens(pageOf(home, "level", fs.readFileSync(LEVEL, "utf8")), SCREENS.upright);
  const thumb = await player.page.touchscreen.touchStart(...(await player.placeOf("Drive", [0.5, 0.1], "Button")));
  await sleep(1500);
  await player.page.screenshot({ path: `${FOLDER}/phone.png` });
  await thumb.end();
  await player.page.close();

  const designer = await home.opens(built("editor.html"), { width: 1024, height: 768, hasTouch: true });
  await designer.drops(LEVEL);
  await designer.sees("The back door", "Button");
  await sleep(5000);
  await designer.page.screenshot({ path: `${FOLDER}/tablet.png` });
});
