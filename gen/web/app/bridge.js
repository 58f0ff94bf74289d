// Calls into the WebAssembly module, and the functions that src/platform/web/page.rs imports.

import { Files } from "./files.js";

const Status = { done: 0, missing: 1, full: 2, refused: 3 };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class App extends EventTarget {
  /** @type {(request: AppRequest) => void} */
  onRequest = () => {};

  /** @type {AppExports | undefined} Absent before the start and after a crash. */
  #exports;
  /** @type {Uint8Array} Bytes on their way into the app. */
  #parcel = new Uint8Array();
  /** @type {AppRequest[]} */
  #requests = [];
  /** @type {AudioBuffer | undefined} */
  #clip;

  /**
   * @param {WebAssembly.Module} module
   * @param {() => Greeting} greet
   */
  async start(module, greet) {
    // gl.js supplies WebGL. Its own sizing, listeners and loop are left out.
    const env = { ...importObject.env, setup_canvas_size() {}, run_animation_loop() {} };
    const { exports } = await WebAssembly.instantiate(module, { env, page: this.#imports() });
    this.#exports = /** @type {AppExports & WebAssembly.Exports} */ (exports);
    wasm_exports = exports;
    wasm_memory = this.#exports.memory;
    this.#parcel = encoder.encode(JSON.stringify(greet()));
    if (!this.#call((app) => app.sparkstack_start())) throw new Error("the app can't start");
  }

  /** @type {Reporter} */
  report = (report, time = performance.now()) => {
    const json = JSON.stringify(report);
    this.#parcel = encoder.encode(json);
    if (this.#call((app) => app.sparkstack_report(time)) === 0) {
      console.error(`the app can't read ${json}`);
    }
    this.dispatchEvent(new Event("change"));
  };

  /** @param {Blob} contents A file, or the clipboard's text. */
  async receive(contents) {
    const limit = this.#call((app) => app.sparkstack_received_limit());
    const reader = new FileReader();
    // Unlike `Blob.text`, this reads UTF-16 too, by its byte-order mark.
    reader.readAsText(contents.slice(0, limit));
    await new Promise((done) => (reader.onloadend = done));
    // The app explains an empty file to the player, so that serves for an unreadable one too.
    this.#parcel = encoder.encode(String(reader.result ?? ""));
    this.#call((app) => app.sparkstack_receive());
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Uint8Array} outlines */
  addLetters(outlines) {
    this.#parcel = outlines;
    this.#call((app) => app.sparkstack_add_letters());
    this.dispatchEvent(new Event("change"));
  }

  /** Returns whether another frame should follow. */
  draw() {
    return Boolean(this.#call((app) => app.sparkstack_draw()));
  }

  forgetGpu() {
    this.#call((app) => app.sparkstack_forget_gpu());
  }

  /**
   * @param {number} clip
   * @returns {AudioBuffer | undefined} Nothing, past the last instrument.
   */
  synthesise(clip) {
    this.#clip = undefined;
    this.#exports?.sparkstack_synthesise(clip);
    return this.#clip;
  }

  /**
   * Requests wait until the call is over, since acting on one may call the app again.
   * @template T
   * @param {(app: AppExports) => T} call
   */
  #call(call) {
    if (!this.#exports) return undefined;
    let result;
    try {
      result = call(this.#exports);
    } catch (error) {
      // A trap leaves the app's state half changed, and that must not be saved.
      this.#exports = undefined;
      this.dispatchEvent(new Event("crash"));
      throw error;
    }
    for (const request of this.#requests.splice(0)) this.onRequest(request);
    return result;
  }

  /** @returns {Record<string, (...numbers: number[]) => number | void>} */
  #imports() {
    /** @type {(at: number, length: number) => Uint8Array} */
    const bytes = (at, length) => new Uint8Array(wasm_memory.buffer, at >>> 0, length);
    /** @type {(at: number, length: number) => string} */
    const text = (at, length) => decoder.decode(bytes(at, length));
    return {
      now: () => performance.now(),
      year: () => new Date().getFullYear(),
      month: () => new Date().getMonth() + 1,
      day: () => new Date().getDate(),
      parcel_length: () => this.#parcel.length,
      copy_parcel: (to) => bytes(to, this.#parcel.length).set(this.#parcel),
      queue_request: (json, length) => {
        this.#requests.push(JSON.parse(text(json, length)));
      },
      keep_clip: (samples, length, sampleRate) => {
        this.#clip = new AudioBuffer({ length, sampleRate });
        this.#clip.copyToChannel(new Float32Array(wasm_memory.buffer, samples >>> 0, length), 0);
      },
      list_files: () =>
        withFiles((files) => {
          this.#parcel = encoder.encode(JSON.stringify(files.names()));
        }),
      read_file: (name, nameLength) =>
        withFiles((files) => {
          const file = files.read(text(name, nameLength));
          this.#parcel = file ?? new Uint8Array();
          return file ? Status.done : Status.missing;
        }),
      replace_file: (name, nameLength, at, length) =>
        withFiles((files) => files.replace(text(name, nameLength), bytes(at, length))),
      append_to_file: (name, nameLength, keep, at, length) =>
        withFiles((files) => files.append(text(name, nameLength), keep >>> 0, bytes(at, length))),
      remove_file: (name, nameLength) => withFiles((files) => files.remove(text(name, nameLength))),
    };
  }
}

/** @param {(files: Files) => number | void} use */
function withFiles(use) {
  try {
    // Where site data is blocked, even naming `localStorage` throws.
    return use(new Files(localStorage)) ?? Status.done;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full ? Status.full : Status.refused;
  }
}
