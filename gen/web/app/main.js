// Starts the app, and joins it to each part of the browser.

import { announce } from "./announcer.js";
import { BackButton } from "./back.js";
import { App } from "./bridge.js";
import { HomeScreenMove, keepStorage } from "./keeping.js";
import { watchGamepads, watchKeyboard } from "./keys.js";
import { openAddress, watchLinks } from "./links.js";
import { compile, eastAsianLetters, endLoading } from "./loading.js";
import { watchPointers } from "./pointers.js";
import { Presence, isSecondCopy } from "./presence.js";
import { Reader } from "./reader.js";
import { Screen, UninterruptedPlay } from "./screen.js";
import { Speaker } from "./speaker.js";
import { display, preferences, watchSurroundings } from "./surroundings.js";
import { language, say, setLanguage } from "./text.js";
import * as transfer from "./transfer.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
/** It holds the canvas and, over that, the mirror for screen readers. */
const stage = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {WebGL2RenderingContext} gl */
async function start(gl) {
  const [module, secondCopy] = await Promise.all([compile(), isSecondCopy()]);
  const app = new App();
  app.addEventListener("crash", () => showTrouble(say("stopped")));
  await app.start(module, () => ({
    secondCopy,
    display: display(canvas),
    system: preferences(),
    entropy: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
  }));

  const presence = new Presence(app.report);
  const screen = new Screen(gl, display(canvas), app, presence);
  const reader = new Reader(canvas, app.report);
  app.onRequest = performer(app, reader);
  watchSurroundings(canvas, app.report, (display) => screen.resize(display));
  watchPointers(stage, app.report);
  watchKeyboard(app.report, (event) => reader.takesKey(event));
  watchGamepads(app.report);
  transfer.watchDropsAndPastes((contents) => app.receive(contents));
  watchLinks(app.report);
}

/**
 * The app names its language with its first frame. The loading ends once that can be read.
 * @param {App} app
 * @param {boolean} lacksLetters
 */
async function completeLetters(app, lacksLetters) {
  try {
    if (lacksLetters) app.addLetters(await eastAsianLetters());
    endLoading();
  } catch (error) {
    showTrouble(say("stopped"));
    console.error(error);
  }
}

/**
 * @param {App} app
 * @param {Reader} reader
 * @returns {(request: AppRequest) => unknown}
 */
function performer(app, reader) {
  const speaker = new Speaker(app);
  const uninterrupted = new UninterruptedPlay(stage);
  const back = new BackButton(app.report);
  const move = new HomeScreenMove(app.report);
  return (request) => {
    switch (request.kind) {
      case "sound":
        return speaker.play(`${request.name} ${request.semitones}`, request.notes);
      case "speaker":
        return speaker.setOpen(request.open);
      case "vibrate":
        // Before the first tap the browser refuses, with an error on the console.
        return navigator.userActivation?.hasBeenActive && navigator.vibrate?.(request.pattern);
      case "inPlay":
        return uninterrupted.set(request.on);
      case "language":
        setLanguage(request.tag);
        completeLetters(app, request.lacksLetters);
        return reader.nameSwitch(request.switch);
      case "outline":
        return reader.show(request.outline);
      case "announce":
        return announce(request.text);
      case "leave":
        return back.leave();
      case "copy":
        return transfer.copy(request.text, app.report);
      case "share":
        return transfer.share(request.text, app.report);
      case "sharePicture":
        return transfer.sharePicture(request.name, request.base64, app.report);
      case "paste":
        return transfer.paste((contents) => app.receive(contents));
      case "saveFile":
        return transfer.saveFile(request.name, request.text, app.report);
      case "openFile":
        return transfer.openFile((contents) => app.receive(contents));
      case "openAddress":
        return openAddress(request.address, app.report);
      case "keepStorage":
        return keepStorage();
      case "atHome":
        return move.offerAtHome(request.played);
    }
  };
}

async function keepForOffline() {
  // Browsers offer service workers only over HTTPS and on localhost.
  const registration = await navigator.serviceWorker?.register("worker.js");
  // An installed app can stay open for weeks. Offline, the check fails and is made again later.
  const update = () => document.hidden || registration?.update().catch(() => {});
  document.addEventListener("visibilitychange", update);
  update();
}

/** @param {string} message */
function showTrouble(message) {
  const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  endLoading();
  trouble.textContent = message;
  trouble.lang = language();
  trouble.hidden = false;
  // What a reader would find there no longer answers.
  stage.inert = true;
  // An installed app has no reload button.
  trouble.onclick = () => location.reload();
}

// First, so that an update can mend a release that doesn't start.
keepForOffline().catch((error) => console.info("The app can't be kept for offline play:", error));

// The shaders smooth their own edges. gl.js gets this same context when it asks for one.
const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
if (gl) {
  start(gl).catch((error) => {
    // The code has vector instructions, which an old browser can't compile.
    showTrouble(say(error instanceof WebAssembly.CompileError ? "tooOld" : "stopped"));
    console.error(error);
  });
} else {
  showTrouble(say("noWebGl"));
}
