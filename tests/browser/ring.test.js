// Tanks on the Ring, by a player who has only the live region and the sound.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Home, built, until } from "./visitor.js";

/** @typedef {import("./visitor.js").Key} Key */

/** The gun's, in metres. */
const RANGE = 400;
const DEGREES_OF_A_TAP = 0.5;

class Listener {
  /** @param {import("./visitor.js").Visitor} visitor */
  constructor(visitor) {
    this.visitor = visitor;
  }

  /** Gives the first line like `text` that comes after `act`. @param {() => Promise<unknown>} act @param {RegExp} text */
  async after(act, text, patienceMs = 20_000) {
    const known = (await this.visitor.heard()).length;
    await act();
    const find = async () => (await this.visitor.heard()).slice(known).map((line) => line.match(text)).find(Boolean);
    return until(`${text} is said`, find, patienceMs);
  }

  /** @param {string} key @param {RegExp} text */
  strikes(key, text) {
    return this.after(() => this.visitor.strikes(key), text);
  }

  /** Goes down a menu to an item. @param {RegExp} item */
  async finds(item) {
    while (!item.test((await this.strikes("ArrowDown", /.* \d+ of \d+$/))[0]));
  }

  /** @param {string} key One that says the way to something. */
  async asks(key) {
    const [, degrees, side, metres] = await this.strikes(key, /(?:(\d+) degrees? )?(left|right|ahead|behind), (\d+) metre/);
    return { degrees: side === "behind" ? 180 : Number(degrees ?? 0), isLeft: side === "left", metres: Number(metres) };
  }

  /** @param {string} key */
  async faces(key) {
    for (let way = await this.asks(key); way.degrees > 0; way = await this.asks(key)) {
      const { keyboard } = this.visitor.page;
      const turn = way.isLeft ? "ArrowLeft" : "ArrowRight";
      if (way.degrees > 15) {
        await keyboard.down(turn);
        await sleep(300 + 12 * way.degrees);
        await keyboard.up(turn);
      } else {
        await this.visitor.strikes(...Array(way.degrees / DEGREES_OF_A_TAP).fill(turn));
      }
    }
  }

  /** Drives until it is about so many `metres` away. @param {string} key @param {number} metres @param {number} slack */
  async nears(key, metres, slack) {
    for (;;) {
      await this.faces(key);
      const spare = (await this.asks(key)).metres - metres;
      if (Math.abs(spare) <= slack) return;
      const [gears, speed] = spare > 120 ? [3, 20] : spare > 0 ? [1, 5] : [1, 3];
      await this.visitor.strikes(...Array(gears).fill(spare > 0 ? "ArrowUp" : "ArrowDown"));
      await sleep((600 * Math.abs(spare)) / speed);
      await this.visitor.strikes("x");
      await sleep(500);
    }
  }

  /** How much louder the right ear is than the left, over two seconds. */
  async balance() {
    await this.visitor.page.evaluate(() => void (window.energy = [0, 0]));
    await sleep(2000);
    const [left, right] = await this.visitor.page.evaluate(() => window.energy);
    assert.ok(left + right > 0, "there is no sound");
    return Math.sqrt(right / left);
  }
}

/** Sums what each ear is given. */
function tapTheSound() {
  window.energy = [0, 0];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (/** @type {Parameters<typeof start>} */ ...times) {
    for (const ear of [0, 1]) {
      window.energy[ear] += this.buffer?.getChannelData(ear).reduce((sum, sample) => sum + sample * sample, 0) ?? 0;
    }
    start.apply(this, times);
  };
}

test("Training is followed from the live region alone, and the enemy is heard on its side", () =>
  Home.with(async (home) => {
    const visitor = await home.tab({ width: 480, height: 320 });
    await visitor.page.evaluateOnNewDocument(tapTheSound);
    const player = new Listener(await visitor.goesTo(String(pathToFileURL(built("index.html")))));
    await visitor.hears(/Press R for Tanks on the Ring/);
    await player.strikes("r", /^Training, 1 of/);
    await player.finds(/^Sound and speech/);
    await player.strikes("Enter", /1 of \d+$/);
    await player.finds(/^Way to the nearest enemy/);
    await player.strikes("ArrowRight", /said when you ask/);
    await player.strikes("Escape", /^Sound and speech, /);
    await player.strikes("Home", /^Training, /);
    await player.strikes("Enter", /^Start, 1 of/);

    const [, refuel] = await player.strikes("Enter", /To refuel, press (\w)/);
    const [, way] = await player.strikes(refuel.toLowerCase(), /The key (\w) says the way/);
    await player.faces(way.toLowerCase());
    await visitor.hears(/Never drive onto the pack/);
    await player.nears(way.toLowerCase(), 25, 8);
    const [, fetch] = /** @type {string[]} */ ((await visitor.hears(/to send the gunner/)).match(/press (\w)/));
    await visitor.strikes(fetch.toLowerCase());
    await visitor.hears(/listen for the enemy's engine/);

    await player.nears("e", RANGE + 60, 25);
    const balances = [];
    for (const turn of /** @type {Key[]} */ (["ArrowLeft", "ArrowRight"])) {
      await player.faces("e");
      await visitor.page.keyboard.down(turn);
      await sleep(2200);
      await visitor.page.keyboard.up(turn);
      balances.push(await player.balance());
    }
    assert.ok(balances[0] > 1.1 && balances[1] < 0.9, `right to left: ${balances}`);

    await player.nears("e", RANGE, 0);
    await visitor.hears(/On the steady tone, press Space/);
    await player.faces("e");
    await until("the tank is destroyed", async () => {
      await visitor.strikes("Space");
      await sleep(4000);
      return (await visitor.heard()).some((line) => line.startsWith("Victory"));
    }, 240_000);
  }));
