// An emulated phone with the app open.
//
// Everything done to it is also noted as a script. The native app plays that script as the phone's
// twin, which tells where the controls are and what the phone must have saved.

import assert from "node:assert/strict";
import { join } from "node:path";

import { browser } from "./browser.js";
import { TARGET, runScript } from "./native.js";
import { PATIENCE_MS, eventually } from "./patience.js";
import { installProbe } from "./probe.js";
import { game, toItems, toStore } from "./saves.js";
import { siteUrl } from "./site.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContext, BrowserContextOptions, CDPSession, Page } from "playwright-core" */
/** @import { State, Store } from "./native.js" */
/** @typedef {string | [number, number]} Target A control's id, or a place in pixels. */

/** Small, because the GPU is emulated too. */
const VIEWPORT = { width: 360, height: 720 };
const DENSITY = 1.5;
const INSETS = { left: 0, top: 44, right: 0, bottom: 24 };
const FRAME_MS = 250;

export class Phone {
  /** @type {Map<number, { id: number, x: number, y: number }>} */
  #fingers = new Map();
  /** @type {string[]} */
  #script = [];
  #firstStore;

  /**
   * Opens the app. The test fails if the page logs an error or a warning.
   * @param {TestContext} test
   * @param {object} [options]
   * @param {string[]} [options.prepare] A script that makes the saves that the phone starts with.
   * @param {BrowserContextOptions} [options.system]
   * @param {() => void} [options.before] Runs in the page before the app.
   * @param {boolean} [options.realTime]
   * @param {string} [options.url]
   * @param {RegExp} [options.expected] Console messages that the test provokes.
   */
  static async open(test, options = {}) {
    const { prepare, system, before, realTime = false, url = siteUrl, expected } = options;
    const store = prepare ? runScript(prepare).store : {};
    const localStorage = toItems(store).map(([name, value]) => ({ name, value }));
    const context = await browser.newContext({
      viewport: VIEWPORT,
      deviceScaleFactor: DENSITY,
      isMobile: true,
      hasTouch: true,
      locale: "en-GB",
      permissions: ["screen-wake-lock"],
      storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
      ...system,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const complaints = collectComplaints(context);
    test.after(async () => {
      await context.close();
      assert.deepEqual(
        complaints.filter((text) => !expected?.test(text)),
        [],
      );
    });
    await context.addInitScript(installProbe, realTime);
    if (before) await context.addInitScript(before);
    return Phone.#openTab(context, url, store);
  }

  /**
   * @param {BrowserContext} context
   * @param {string} url
   * @param {Store} store
   */
  static async #openTab(context, url, store) {
    const page = await context.newPage();
    const phone = new Phone(page, await context.newCDPSession(page), store);
    await phone.#setScreen(VIEWPORT, INSETS);
    await page.goto(url);
    await phone.#started();
    return phone;
  }

  /**
   * @param {Page} page
   * @param {CDPSession} devtools
   * @param {Store} store
   */
  constructor(page, devtools, store) {
    this.page = page;
    this.devtools = devtools;
    this.#firstStore = store;
  }

  /** A second copy opens no waiting game, so its twin starts with no saves. */
  secondTab() {
    return Phone.#openTab(this.page.context(), this.page.url(), {});
  }

  /**
   * @param {number} finger
   * @param {Target} target
   */
  down(finger, target) {
    return this.#place("touchStart", "down", finger, target);
  }

  /**
   * @param {number} finger
   * @param {Target} target
   */
  move(finger, target) {
    return this.#place("touchMove", "move", finger, target);
  }

  /** @param {number} finger */
  async up(finger) {
    // Unlike the other types, this one lists only the fingers that lift.
    const touchPoints = [...this.#fingers.values()].filter(({ id }) => id === finger);
    this.#fingers.delete(finger);
    this.note(`up ${finger}`);
    await this.#touch("touchEnd", touchPoints);
  }

  /** @param {Target} target */
  async tap(target) {
    await this.down(9, target);
    await this.up(9);
  }

  async cancel() {
    this.#fingers.clear();
    this.note("cancel");
    await this.#touch("touchCancel", []);
  }

  /** @param {number} ms */
  async wait(ms) {
    this.note(`wait ${ms}`);
    for (let left = ms; left > 0; left -= FRAME_MS) {
      await this.page.evaluate((ms) => probe.step(ms), Math.min(left, FRAME_MS));
    }
  }

  /**
   * Scrolls down a list until it shows the control, and taps that.
   * @param {string} control
   */
  async scrollAndTap(control) {
    for (let strokes = 0; !(this.twin().controls[control]?.[3] >= 48 * DENSITY); strokes++) {
      assert(strokes < 10, `the list has no control called ${control}`);
      await this.down(9, [8, 900]);
      await this.move(9, [8, 800]);
      await this.move(9, [8, 400]);
      // A finger that rests before it lifts doesn't fling the list.
      await this.wait(250);
      await this.up(9);
    }
    await this.tap(control);
  }

  /** Leaves the pause screen, and waits out the countdown. */
  async resume() {
    await this.tap("resume");
    await this.wait(1600);
  }

  /** Headless Chromium never takes a page's focus, so this only tells the page that it did. */
  async blur() {
    this.note("background");
    await this.page.evaluate(() => dispatchEvent(new Event("blur")));
  }

  async reload() {
    this.note("background", "kill");
    await this.page.reload();
    await this.#started();
  }

  /** Turns the phone on its side. */
  async turn() {
    const viewport = { width: VIEWPORT.height, height: VIEWPORT.width };
    await this.#setScreen(viewport, { left: INSETS.top, top: 0, right: 0, bottom: INSETS.bottom });
    await this.page.setViewportSize(viewport);
    await this.until(() => {
      probe.step(0);
      const canvas = document.querySelector("canvas");
      return canvas && canvas.width > canvas.height;
    });
  }

  /**
   * Tells the twin of something that was done to the page directly.
   * @param {string[]} lines
   */
  note(...lines) {
    this.#script.push(...lines);
  }

  /**
   * @param {string[]} lines What else to do first, to the twin alone.
   * @returns {State}
   */
  twin(...lines) {
    return runScript([...this.#script, ...lines], this.#firstStore).state;
  }

  twinStore() {
    return runScript(this.#script, this.#firstStore).store;
  }

  /**
   * @param {Target} target
   * @returns {{ x: number, y: number }} Its centre in CSS pixels.
   */
  locate(target) {
    const area = typeof target === "string" ? this.twin().controls[target] : [...target, 0, 0];
    assert(area, `the screen has no control called ${target}`);
    const [x, y, width, height] = area;
    return { x: Math.round(x + width / 2) / DENSITY, y: Math.round(y + height / 2) / DENSITY };
  }

  /** @returns {Promise<Store>} */
  async store() {
    return toStore(await this.page.evaluate(() => Object.entries(localStorage)));
  }

  /** What the native app shows when it is started on the phone's saves. */
  async saved() {
    return runScript([], await this.store()).state;
  }

  /** Leaves the app, checks that it saved the very game that its twin did, and gives that. */
  async finish() {
    await this.blur();
    const saved = await this.saved();
    assert.deepEqual(game(saved), game(this.twin("kill")));
    return saved;
  }

  /** @returns {Promise<Omit<import("./probe.js").Probe, "step">>} */
  seen() {
    return this.page.evaluate(() => ({ ...probe, step: undefined }));
  }

  /** @param {() => unknown} condition Runs in the page. */
  until(condition) {
    return eventually(() => this.page.evaluate(condition), String(condition));
  }

  /**
   * Keeps a screenshot in `target/web-shots`, and gives it.
   * @param {string} name
   */
  async shot(name) {
    await this.page.evaluate(() => probe.step(0));
    return this.page.screenshot({ path: join(TARGET, "web-shots", `${name}.png`) });
  }

  /**
   * @param {"touchStart" | "touchMove"} type
   * @param {string} command
   * @param {number} finger
   * @param {Target} target
   */
  async #place(type, command, finger, target) {
    const { x, y } = this.locate(target);
    this.#fingers.set(finger, { id: finger, x, y });
    this.note(`${command} ${finger} ${Math.round(x * DENSITY)},${Math.round(y * DENSITY)}`);
    await this.#touch(type, [...this.#fingers.values()]);
  }

  /**
   * Chromium may answer before the page has had the touch, and the clock must not move until then.
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {{ id: number, x: number, y: number }[]} touchPoints
   */
  async #touch(type, touchPoints) {
    const count = () => this.page.evaluate(() => probe.pointerEvents);
    const before = await count();
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await eventually(async () => (await count()) > before, `the page to get a ${type}`);
  }

  /**
   * @param {typeof VIEWPORT} viewport
   * @param {typeof INSETS} insets
   */
  async #setScreen({ width, height }, insets) {
    const pixels = (/** @type {number[]} */ lengths) => lengths.map((n) => n * DENSITY).join(" ");
    const edges = [insets.left, insets.top, insets.right, insets.bottom];
    this.note(`screen ${pixels([width, height])} ${DENSITY} ${pixels(edges)}`);
    await this.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  }

  #started() {
    return this.until(() => {
      probe.step(0);
      const isShown = probe.draws > 0 && !document.getElementById("loading");
      return isShown || !document.getElementById("trouble")?.hidden;
    });
  }
}

/** @param {BrowserContext} context */
function collectComplaints(context) {
  /** @type {string[]} */
  const complaints = [];
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on("console", (message) => {
    // A screenshot makes the software GPU remark on its own speed.
    const remark = message.text().includes("GPU stall due to ReadPixels");
    if (["error", "warning"].includes(message.type()) && !remark) complaints.push(message.text());
  });
  return complaints;
}
