// A made-up person in front of a page, with the network off. BROWSER chooses chromium (the default) or firefox-esr.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("puppeteer-core").KeyInput} Key */
/** @typedef {import("puppeteer-core").Viewport} Viewport */
/** @typedef {{ role: string, name: string, edges: number[] }} Widget */
/** @typedef {[number, number]} Point */

export const ROOT = path.resolve(fileURLToPath(import.meta.url), "../../..");
export const TARGET = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const BROWSER = process.env.BROWSER ?? "chromium";
export const IS_FIREFOX = BROWSER.includes("firefox");
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** @type {Record<string, Viewport>} */
export const SCREENS = {
  desktop: { width: 1280, height: 800 },
  tablet: { width: 768, height: 1024, hasTouch: true },
  upright: { width: 360, height: 640, hasTouch: true },
  sideways: { width: 640, height: 360, hasTouch: true },
};

/** @param {string} name One that `cargo xtask web` builds. */
export const built = (name) => path.join(TARGET, "web", name);

/** @param {string[]} words */
export function tanchikiLevel(...words) {
  return execFileSync(path.join(TARGET, "debug/tanchiki-level"), words, { encoding: "utf8" }).trim();
}

/**
 * @template T
 * @param {string} what
 * @param {() => Promise<T> | T} look
 * @returns {Promise<NonNullable<T>>} The first thing that it gives that is not false or missing.
 */
export async function until(what, look, patienceMs = PATIENCE_MS) {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(40)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`it never happened: ${what}`);
}

/** A browser with an empty profile, and a folder for its downloads and for the test's own files. */
export class Home {
  /** @param {import("puppeteer-core").Browser} browser @param {string} folder */
  constructor(browser, folder) {
    this.browser = browser;
    this.folder = folder;
    /** @type {string[]} Requests, and errors on any page. */
    this.faults = [];
  }

  /** @param {{ language?: string, flags?: string[], isHeard?: boolean }} options */
  static async open({ language = "en-US", flags = [], isHeard = false } = {}) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tanchiki-"));
    const downloads = path.join(folder, "downloads");
    fs.mkdirSync(downloads);
    const executablePath = execFileSync("which", [BROWSER], { encoding: "utf8" }).trim();
    const chromium = {
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        `--accept-lang=${language}`,
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ...flags,
      ],
      ignoreDefaultArgs: isHeard ? ["--mute-audio"] : [],
      downloadBehavior: { policy: /** @type {const} */ ("allow"), downloadPath: downloads },
    };
    // It has WebGL only on a screen, such as Xvfb's.
    const firefox = {
      browser: /** @type {const} */ ("firefox"),
      headless: false,
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
        "intl.accept_languages": language,
        "dom.w3c_touch_events.enabled": 1,
        "webgl.force-enabled": true,
      },
    };
    return new Home(await puppeteer.launch({ executablePath, ...(IS_FIREFOX ? firefox : chromium) }), folder);
  }

  /**
   * Runs a test in a new home, which must end with no fault.
   * @param {(home: Home) => Promise<void>} test
   * @param {Parameters<typeof Home.open>[0]} [options]
   */
  static async with(test, options) {
    const home = await Home.open(options);
    try {
      await test(home);
      assert.deepEqual(home.faults, []);
    } catch (error) {
      const last = (await home.browser.pages()).at(-1);
      if (last) await new Visitor(last, false).isPictured(`failed-${Date.now()}`);
      throw new Error(`${error} ${home.faults}`, { cause: error });
    } finally {
      await home.browser.close();
      fs.rmSync(home.folder, { recursive: true });
    }
  }

  /** @param {string} name @param {string | Buffer} contents */
  write(name, contents) {
    fs.writeFileSync(path.join(this.folder, name), contents);
    return path.join(this.folder, name);
  }

  /** @param {string} name */
  async downloaded(name) {
    const file = path.join(this.folder, "downloads", name);
    await until(`${name} is downloaded`, () => fs.existsSync(file) && fs.statSync(file).size > 0);
    return file;
  }

  /**
   * A new tab, with nothing in it yet.
   * @param {Viewport} screen
   */
  async tab(screen = SCREENS.desktop) {
    const page = await this.browser.newPage();
    await page.setViewport(screen);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn) this.faults.push(`a request for ${request.url()}`);
    });
    await page.evaluateOnNewDocument(() => {
      window.heard = [];
      new MutationObserver((changes) => {
        const added = changes.filter(({ target }) => target === document.getElementById("live"));
        window.heard.push(...added.flatMap((it) => [...it.addedNodes].map((node) => node.textContent ?? "")));
      }).observe(document, { childList: true, subtree: true });
    });
    if (IS_FIREFOX && screen.hasTouch) {
      // Its driver cannot give one tab a phone's coarse pointer.
      await page.evaluateOnNewDocument(() => {
        const ask = matchMedia.bind(window);
        window.matchMedia = (query) => ask(query.replace("(pointer: coarse)", "all"));
      });
    }
    return new Visitor(page, Boolean(screen.hasTouch));
  }

  /** @param {string} file @param {Viewport} [screen] */
  async opens(file, screen, hash = "") {
    return (await this.tab(screen)).goesTo(pathToFileURL(file) + hash);
  }
}

export class Visitor {
  /** @param {Page} page @param {boolean} usesFingers @param {Page | import("puppeteer-core").Frame} frame */
  constructor(page, usesFingers, frame = page) {
    this.frame = frame;
    this.page = page;
    this.usesFingers = usesFingers;
  }

  /** @param {string} address */
  async goesTo(address) {
    await this.page.goto(address);
    return this.waitsForStart();
  }

  async waitsForStart() {
    await until("the page starts", () => this.frame.evaluate(() => document.getElementById("cover")?.hidden));
    await this.frames();
    return this;
  }

  /** Lets the program take in what has just been done. */
  async frames(count = 3) {
    await this.frame.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** @returns {Promise<Widget[]>} */
  async widgets() {
    return JSON.parse(await this.frame.evaluate(() => wasm_bindgen.widgets()));
  }

  /** @param {string | RegExp} name A name, which may be followed by its shortcut. @param {string} [role] */
  async find(name, role) {
    const widgets = (await this.widgets()).filter((widget) => !role || widget.role === role);
    if (name instanceof RegExp) return widgets.find((widget) => name.test(widget.name));
    const ranked = widgets.filter((widget) => widget.name === name || widget.name.startsWith(`${name} `));
    return ranked.sort((one, other) => one.name.length - other.name.length)[0];
  }

  /** @param {string | RegExp} name @param {string} [role] */
  sees(name, role) {
    return until(`“${name}” is shown`, () => this.find(name, role));
  }

  /** @param {string | RegExp} name @param {Point} share Of its width and height. @param {string} [role] */
  async placeOf(name, [across, down] = [0.5, 0.5], role) {
    await this.sees(name, role);
    // A card is measured in one frame and put in its place in the next.
    await this.frames();
    const [left, top, right, bottom] = (await this.sees(name, role)).edges;
    return /** @type {Point} */ ([left + (right - left) * across, top + (bottom - top) * down]);
  }

  /** By a finger, on a screen that has touch. @param {Point} point */
  async pressesAt([x, y]) {
    if (this.usesFingers) {
      await this.page.touchscreen.tap(x, y);
    } else {
      await this.page.mouse.move(x, y);
      await this.frames(1);
      await this.page.mouse.click(x, y);
    }
    await this.frames();
  }

  /** @param {(string | RegExp)[]} buttons */
  async presses(...buttons) {
    for (const name of buttons) await this.pressesAt(await this.placeOf(name, undefined, "Button"));
  }

  /** @param {Point} from @param {Point} to */
  async drags(from, to) {
    if (this.usesFingers) {
      const finger = await this.page.touchscreen.touchStart(...from);
      await this.frames();
      await finger.move(...to);
      await this.frames();
      await finger.end();
    } else {
      await this.page.mouse.move(...from);
      await this.page.mouse.down();
      await this.page.mouse.move(...to, { steps: 4 });
      await this.page.mouse.up();
    }
    await this.frames();
  }

  /** @param {string[]} chords Such as "Control+s". */
  async strikes(...chords) {
    for (const chord of chords) {
      const keys = /** @type {Key[]} */ (chord.split("+"));
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
      await this.frames();
    }
  }

  /** @param {string[]} files */
  async drops(...files) {
    const contents = files.map((file) => [path.basename(file), fs.readFileSync(file, "base64")]);
    await this.frame.evaluate((contents) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of contents) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
      }
      const drop = Object.defineProperty(new DragEvent("drop"), "dataTransfer", { value: dataTransfer });
      document.getElementById("canvas")?.dispatchEvent(drop);
    }, contents);
  }

  /** All that the live region has been given. */
  heard() {
    return this.frame.evaluate(() => window.heard);
  }

  /** @param {RegExp} text */
  hears(text, patienceMs = PATIENCE_MS) {
    return until(`${text} is said`, async () => (await this.heard()).find((line) => text.test(line)), patienceMs);
  }

  /** Every button must be wholly on the screen, or within reach by scrolling down. */
  async findsAllInReach() {
    const { width } = /** @type {Viewport} */ (this.page.viewport());
    const buttons = (await this.widgets()).filter((widget) => widget.role === "Button");
    assert.deepEqual(buttons.filter(({ edges }) => edges[0] < -1 || edges[2] > width + 1), []);
  }

  /** Only if SHOTS names a folder. @param {string} name */
  async isPictured(name) {
    if (!process.env.SHOTS) return;
    fs.mkdirSync(process.env.SHOTS, { recursive: true });
    await this.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  }
}
