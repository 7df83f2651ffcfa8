// Prints the browser's figures, each beside what it is compared with in the same run.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { Home, ROOT, TARGET, built } from "./visitor.js";

const ROUNDS = 7;

/** @param {number[]} numbers @param {number} share */
const percentile = (numbers, share = 0.5) => numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];

/** @param {string} name @param {number} own @param {number} other @param {string} unit */
function report(name, own, other, unit) {
  console.log(`${name}: ${own.toFixed(1)} against ${other.toFixed(1)} ${unit}, ratio ${(own / other).toFixed(2)}`);
}

/** From the start of loading until the first frame has been drawn, in a new browser. @param {string} name */
async function firstFrame(name) {
  let milliseconds = 0;
  await Home.with(async (home) => {
    const visitor = await home.tab();
    await visitor.page.evaluateOnNewDocument(() => {
      const { drawElements } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.drawElements = function (/** @type {Parameters<typeof drawElements>} */ ...all) {
        WebGL2RenderingContext.prototype.drawElements = drawElements;
        setTimeout(() => (window.startedAt = performance.now()));
        drawElements.apply(this, all);
      };
    });
    await visitor.page.goto(String(pathToFileURL(built(name))));
    milliseconds = await (await visitor.page.waitForFunction(() => window.startedAt, { polling: 200 })).jsonValue();
  });
  return milliseconds;
}

async function starts() {
  /** @type {Record<string, number[]>} */
  const times = { "bare.html": [], "index.html": [], "editor.html": [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, own] of Object.entries(times)) own.push(await firstFrame(name));
  }
  for (const name of ["index.html", "editor.html"]) {
    console.log(`${name}: ${(fs.statSync(built(name)).size / 1e6).toFixed(2)} MB`);
    report(`${name}, first frame beside a bare page's`, percentile(times[name]), percentile(times["bare.html"]), "ms");
  }
}

/** @param {Home} home */
async function steps(home) {
  const { page } = await home.opens(built("games.html"));
  /** @type {Record<string, number>[][]} */
  const [native, web] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    native.push(JSON.parse(execFileSync(`${TARGET}/release/examples/games`, ["speed"], { encoding: "utf8" })));
    web.push(JSON.parse(await page.evaluate(() => wasm_bindgen.answer("speed"))));
  }
  for (const game of Object.keys(native[0])) {
    const [own, other] = [web, native].map((rounds) => percentile(rounds.map((round) => round[game])));
    report(`${game}, a bot's step beside the native one`, own, other, "ns");
  }
}

/** The page's own time for each frame of 12 strokes, on a level whose meter takes seconds. @param {Home} home */
async function painting(home) {
  const designer = await home.tab();
  await designer.page.evaluateOnNewDocument(() => {
    const request = requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        const start = performance.now();
        draw(time);
        window.frameTimes.push(performance.now() - start);
      });
  });
  await designer.goesTo(String(pathToFileURL(built("editor.html"))));
  await designer.drops(`${ROOT}/levels/two-gates.ron`);
  await designer.sees("Two gates", "Button");
  /** @type {{ frames: number[], strokes: number[] }[]} */
  const [metered, plain] = [0, 1].map(() => ({ frames: [], strokes: [] }));
  for (const found of [metered, plain, metered, plain, metered, plain]) {
    await designer.page.evaluate(() => void (window.frameTimes = []));
    for (let stroke = 0; stroke < 12; stroke++) {
      const [from, to] = [await designer.placeOf("Map", [0.35, 0.3 + stroke / 50]), await designer.placeOf("Map", [0.4, 0.3])];
      const start = performance.now();
      await designer.drags(from, to);
      found.strokes.push(performance.now() - start);
      await designer.strikes("Control+z");
    }
    // A callback that draws nothing takes next to no time.
    found.frames.push(...(await designer.page.evaluate(() => window.frameTimes)).filter((time) => time > 0.5));
    await designer.presses("View", "Difficulty meter");
  }
  for (const [name, share] of Object.entries({ median: 0.5, "99th percentile": 0.99 })) {
    report(`a painting frame with the meter and without, ${name}`, percentile(metered.frames, share), percentile(plain.frames, share), "ms");
  }
  report("a whole stroke with the meter and without", percentile(metered.strokes), percentile(plain.strokes), "ms");
}

await starts();
await Home.with(steps);
await Home.with(painting);
