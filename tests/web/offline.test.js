// Installing, starting with no network, and updating.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

import { LAUNCH_OPTIONS } from "./support/browser.js";
import { TARGET, readFolder } from "./support/native.js";
import { Phone } from "./support/phone.js";
import { siteUrl } from "./support/site.js";

/** @import { TestContext } from "node:test" */

const FOLDER = "/games/sparkstack/";
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
]);

/**
 * The built site under another release's name.
 * @param {string} name
 */
function release(name) {
  const rename = (/** @type {string} */ text) => text.replaceAll(/app-[\da-f]{12}/g, name);
  const files = Object.entries(readFolder(join(TARGET, "dist/web"), "latin1"));
  return Object.fromEntries(files.map(([path, text]) => [rename(path), rename(text)]));
}

/**
 * A plain web host: it has the app in a folder, and tells browsers to keep every file for a day.
 * @param {TestContext} t
 */
async function host(t) {
  const server = createServer((request, response) => {
    const path = request.url?.slice(FOLDER.length) || "index.html";
    const type = TYPES.get(extname(path)) ?? "application/octet-stream";
    if (!(path in site.files)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=86400" });
    return response.end(site.files[path], "latin1");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  const site = { files: release("app-first"), url: `http://127.0.0.1:${port}${FOLDER}`, stop };
  t.after(stop);
  return site;
}

/** @param {Phone} phone */
const keptForOffline = (phone) =>
  phone.until(() => navigator.serviceWorker.controller?.state === "activated");

/** @param {Phone} phone */
const runningRelease = (phone) =>
  phone.page.evaluate(() => document.scripts[0].getAttribute("src")?.split("/")[0]);

/** What Chromium has against installing the app, or nothing if it gives no answer. */
async function objections() {
  // The usual test profile is a private one, which can install nothing.
  const profile = await chromium.launchPersistentContext("", LAUNCH_OPTIONS);
  const ask = async () => {
    const page = await profile.newPage();
    await page.goto(siteUrl);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const devtools = await profile.newCDPSession(page);
    const { errors } = await devtools.send("Page.getAppManifest");
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    return [...errors, ...installabilityErrors];
  };
  const patience = (/** @type {number} */ ms) => sleep(ms, undefined, { ref: false });
  try {
    return await Promise.race([ask(), patience(20_000)]);
  } finally {
    await Promise.race([profile.close(), patience(10_000)]);
  }
}

test("Chromium finds nothing that stops the app from being installed", async () => {
  // These questions have no time limit of their own, so a silent Chromium is replaced.
  assert.deepEqual((await objections()) ?? (await objections()) ?? (await objections()), []);
});

test("a bar shows the loading, and code that the browser can't run is named", async (t) => {
  const site = await host(t);
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  t.after(() => browser.close());
  const page = await browser.newPage({ serviceWorkers: "block" });
  const asked = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  const bar = page.getByRole("progressbar");
  const length = site.files["app-first/sparkstack.wasm"].length;
  assert.equal(await bar.getAttribute("data-bytes"), String(length));
  assert(await bar.isVisible());
  await (await asked).fulfill({ body: "not WebAssembly" });
  await page.getByText("needs a newer browser").waitFor();
  assert.equal(await bar.count(), 0);
});

test("only a language that needs the East Asian letters waits for them", async (t) => {
  const site = await host(t);
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  t.after(() => browser.close());
  const visit = async (/** @type {string} */ locale) => {
    const page = await browser.newPage({ serviceWorkers: "block", locale });
    const asked = new Promise((resolve) => page.route("**/*.outlines", resolve));
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    return { page, asked, bar: page.getByRole("progressbar") };
  };
  await (await visit("ru-RU")).bar.waitFor({ state: "detached" });

  const served = await visit("ja-JP");
  const request = await served.asked;
  assert(await served.bar.isVisible());
  await request.continue();
  await served.bar.waitFor({ state: "detached" });
  assert(await served.page.locator("#trouble").isHidden());

  const cutOff = await visit("ko-KR");
  await (await cutOff.asked).abort();
  await cutOff.page.locator("#trouble").waitFor();
});

test("after one visit the app starts and plays with the server gone", async (t) => {
  const site = await host(t);
  const phone = await Phone.open(t, { url: site.url, prepare: ["start classic 7"] });
  await keptForOffline(phone);
  site.stop();
  await phone.devtools.send("Network.clearBrowserCache");
  await phone.reload();
  await phone.resume();
  await phone.tap("hard_drop");
  assert.equal((await phone.finish()).score, 10);
});

test("an update arrives by the next launch, and old releases don't pile up", async (t) => {
  const site = await host(t);
  const phone = await Phone.open(t, { url: site.url });
  await keptForOffline(phone);
  for (const name of ["app-second", "app-third"]) {
    site.files = release(name);
    await phone.reload();
    await phone.until(() => probe.updated);
    await keptForOffline(phone);
    await phone.reload();
    assert.equal(await runningRelease(phone), name);
  }
  const kept = await phone.page.evaluate(() => caches.keys());
  assert.deepEqual(
    kept.map((cache) => cache.split(" ").pop()),
    ["app-second", "app-third"],
  );
});

test("a half-uploaded update is not taken", async (t) => {
  const site = await host(t);
  const phone = await Phone.open(t, { url: site.url, expected: /not that of app-second/ });
  await keptForOffline(phone);
  site.files = { ...release("app-second"), "index.html": site.files["index.html"] };
  const fate = await phone.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = resolve));
    registration.update();
    await found;
    const worker = /** @type {ServiceWorker} */ (registration.installing);
    await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
  assert.equal(fate, "redundant");
  await phone.reload();
  assert.equal(await runningRelease(phone), "app-first");
  assert((await phone.seen()).draws > 0);
});
