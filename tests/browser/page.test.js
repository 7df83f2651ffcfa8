// The page around the program: how it starts, and where.

import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { drivesUpFiring, lane, pageOf } from "./levels.js";
import { Home, Visitor, built, until } from "./visitor.js";

/** @param {Visitor} visitor @param {RegExp} text */
const showsOnItsCover = (visitor, text) =>
  until(`the cover says ${text}`, async () => text.test(await visitor.page.$eval("#cover", (it) => it.checkVisibility() ? it.textContent : "")));

/**
 * Runs a test against a static host that sends no special header.
 * @param {Record<string, string | Buffer>} pages
 * @param {(origin: string) => Promise<void>} test
 */
async function hosting(pages, test) {
  const server = http.createServer((request, response) => {
    response.setHeader("content-type", "text/html").end(pages[request.url ?? ""]);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  try {
    await test(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

test("each page is at most 5 MB, and shows the licences of its fonts and libraries", () =>
  Home.with(async (home) => {
    for (const page of ["index.html", "editor.html"]) assert.ok(fs.statSync(built(page)).size <= 5e6, page);
    const visitor = await home.opens(built("index.html"));
    await visitor.presses("Settings");
    await visitor.page.mouse.move(...(await visitor.placeOf("Language")));
    await visitor.page.mouse.wheel({ deltaY: 500 });
    await visitor.frames(30);
    await visitor.presses("Licences");
    const text = await visitor.page.$eval("dialog[open]", (dialog) => dialog.textContent);
    for (const notice of [/UBUNTU FONT LICENCE/, /^egui \d/m, /Permission is hereby granted/]) assert.match(text, notice);
  }));

test("a page says so if it is cut short, or if there is no WebGL", () =>
  Home.with(async (home) => {
    const cut = await home.tab();
    await cut.page.goto(String(pathToFileURL(home.write("cut.html", fs.readFileSync(built("index.html")).subarray(0, 2e6)))));
    await showsOnItsCover(cut, /cut short/);

    const blind = await home.tab();
    await blind.page.evaluateOnNewDocument(() => void (HTMLCanvasElement.prototype.getContext = () => null));
    await blind.page.goto(String(pathToFileURL(built("index.html"))));
    await showsOnItsCover(blind, /needs WebGL/);
  }));

test("it is won inside a frame that may store nothing, and says that once", () =>
  Home.with(async (home) => {
    const frame = `<link rel="icon" href="data:,"><body style="margin: 0">
      <iframe src="/game" sandbox="allow-scripts" width="960" height="600" style="border: 0"></iframe>`;
    await hosting({ "/": frame, "/game": fs.readFileSync(pageOf(home, "a", lane())) }, async (origin) => {
      const { page } = await home.tab();
      await page.goto(origin);
      const inner = await until("the frame loads", () => page.frames().find((it) => it.url().endsWith("/game")));
      const visitor = await new Visitor(page, false, inner).waitsForStart();
      await visitor.pressesAt([20, 20]);
      await drivesUpFiring(visitor, /does not let this page store anything/);
      await visitor.presses("OK", "Retry");
      await drivesUpFiring(visitor);
      assert.equal(await visitor.find(/store anything/), undefined);
    });
  }));

test("a hosted editor copies a link that plays its level on the same site", () =>
  Home.with(async (home) => {
    const [game, editor] = ["index.html", "editor.html"].map((page) => fs.readFileSync(built(page)));
    await hosting({ "/t/": game, "/t/editor.html": editor }, async (origin) => {
      const designer = await (await home.tab()).goesTo(`${origin}/t/editor.html`);
      await designer.sees(/A bot has won it/);
      await designer.presses("Share", "Copy a link…", "Copy");
      await designer.sees(/^The link is copied/);
      const friend = await home.tab();
      await friend.page.setContent("<input autofocus>");
      await friend.page.focus("input");
      await friend.strikes("Control+v");
      const link = await friend.page.$eval("input", (field) => field.value);
      assert.ok(link.startsWith(`${origin}/t/#tanchiki:`), link);
      await (await friend.goesTo(link)).hears(/^Untitled\. /);
    });
  }));
