// A game's picture: to the share sheet, or else to a download.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { eventually } from "./support/patience.js";
import { Phone } from "./support/phone.js";

/** @import { TestContext } from "node:test" */

const GAME = ["start classic 7", "board ###....###", "pieces I", "tap hard_drop", "wait 200000"];
const NAME = /^sparkstack-2026-01-01-[0-9a-f]{8}\.png$/;

/**
 * @param {TestContext} t
 * @param {() => void} before
 */
async function openCard(t, before, language = "en") {
  const prepare = [`set language ${language}`, ...GAME, "tap home"];
  const phone = await Phone.open(t, { prepare, before });
  await phone.tap("records");
  await phone.wait(500);
  await phone.tap("page_latest");
  await phone.wait(500);
  await phone.scrollAndTap("share0");
  await phone.wait(500);
  return phone;
}

/** @param {Phone} phone */
function nativePicture(phone) {
  const folder = mkdtempSync(join(tmpdir(), "sparkstack-picture-"));
  try {
    phone.twin("system en-GB 1 off", "tap share_picture", `keep ${join(folder, "card.png")}`);
    return readFileSync(join(folder, "card.png"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("without a share sheet, the native app's very picture is downloaded", async (t) => {
  // In Korean, whose letters come in a download of their own.
  const phone = await openCard(t, () => Reflect.deleteProperty(Navigator.prototype, "share"), "ko");
  const [download] = await Promise.all([
    phone.page.waitForEvent("download"),
    phone.tap("share_picture"),
  ]);
  assert.match(download.suggestedFilename(), NAME);
  assert(readFileSync(await download.path()).equals(nativePicture(phone)));
});

test("a share sheet is offered the picture, and closing it downloads nothing", async (t) => {
  const phone = await openCard(t, () => {
    HTMLAnchorElement.prototype.click = () => console.error("a download began");
    navigator.share = async (data) => {
      const [file] = data?.files ?? [];
      const { width } = await createImageBitmap(file);
      document.title = `${file.type} ${width}`;
      throw new DOMException("", "AbortError");
    };
  });
  await phone.tap("share_picture");
  await eventually(async () => (await phone.page.title()) === "image/png 720", "the sheet");
});

test("the player is told if the picture can go nowhere", async (t) => {
  const phone = await openCard(t, () => {
    navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
    URL.createObjectURL = () => {
      throw new Error("refused");
    };
  });
  const calm = await phone.shot("share");
  await phone.tap("share_picture");
  await phone.wait(1000);
  assert(!calm.equals(await phone.shot("share-failed")));
  await phone.wait(3000);
  assert(calm.equals(await phone.shot("share")));
});
