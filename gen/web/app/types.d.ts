// What the page shares with src/platform/web, and what it uses of miniquad's gl.js.

interface Display {
  width: number;
  height: number;
  density: number;
  insets: number[];
}

interface Preferences {
  /** Tags with commas between them, the most wanted first. */
  languages: string;
  reducedMotion: boolean;
  textScale: number;
}

interface Greeting {
  secondCopy: boolean;
  display: Display;
  system: Preferences;
  entropy: number;
}

/** A touch's or a pen's number, or null for the mouse. */
type Pointer = number | null;

/** Left, top, width and height, in the device's pixels. */
type Area = [number, number, number, number];

/** `src/outline.rs` explains the fields of these three. */
interface Outline {
  title: string;
  language: string;
  items: Item[];
  list: List | null;
  directTouch: Area | null;
  focus: string | null;
}

interface Item {
  id: string;
  kind: "button" | "switch" | "slider" | "heading" | "picture" | "text";
  label: string;
  value: string;
  /** A switch has it. */
  isOn?: boolean;
  /** A slider has it. */
  percent?: number;
  isSelected: boolean;
  isDisabled: boolean;
  isInList: boolean;
  area: Area;
}

interface List {
  area: Area;
  hasMoreAbove: boolean;
  hasMoreBelow: boolean;
}

type ReaderRequest =
  | { press: string }
  | { reveal: string }
  | { raise: string }
  | { lower: string }
  | "pageUp"
  | "pageDown";

type AppReport =
  | { down: [Pointer, number, number] }
  | { move: [Pointer, number, number] }
  | { up: Pointer }
  | { reject: Pointer }
  | { keyDown: string }
  | { keyUp: string }
  | { padDown: [number, string] }
  | { padUp: [number, string] }
  | { padGone: number }
  | { wheel: number }
  | { link: string }
  | "back"
  | "background"
  | "foreground"
  | { display: Display }
  | { system: Preferences }
  | { reader: boolean }
  | { readerAsks: ReaderRequest }
  | "soundFailed"
  | "pictureFailed"
  | "addressNotOpened"
  | "movingOut"
  | "movingIn"
  | { fileSaved: boolean }
  | { copied: boolean };

/** One playing of an instrument's clip. The delay is in seconds, and the pan from -1 to 1. */
type Note = { clip: number; delay: number; speed: number; level: number; pan: number };

type AppRequest =
  | { kind: "sound"; name: string; semitones: number; notes: Note[] }
  | { kind: "speaker"; open: boolean }
  | { kind: "vibrate"; pattern: number[] }
  | { kind: "inPlay"; on: boolean }
  | { kind: "language"; tag: string; switch: string; lacksLetters: boolean }
  | { kind: "outline"; outline: Outline }
  | { kind: "announce"; text: string }
  | { kind: "leave" }
  | { kind: "copy"; text: string }
  | { kind: "share"; text: string }
  | { kind: "sharePicture"; name: string; base64: string }
  | { kind: "paste" }
  | { kind: "saveFile"; name: string; text: string }
  | { kind: "openFile" }
  | { kind: "openAddress"; address: string }
  | { kind: "keepStorage" }
  | { kind: "atHome"; played: boolean };

/** Tells the app what happened, and when if that was earlier than now. */
type Reporter = (report: AppReport, time?: number) => void;

/** A Rust `bool` arrives as 0 or 1. */
interface AppExports {
  memory: WebAssembly.Memory;
  sparkstack_start(): number;
  sparkstack_report(milliseconds: number): number;
  sparkstack_received_limit(): number;
  sparkstack_receive(): void;
  sparkstack_draw(): number;
  sparkstack_add_letters(): void;
  sparkstack_forget_gpu(): void;
  sparkstack_synthesise(clip: number): void;
}

declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: WebAssembly.Exports;

// Not every browser has these, so TypeScript's own library leaves them out.

interface Navigator {
  audioSession?: { type: string };
  /** Only Apple's browsers have it: whether this is a Home Screen app. */
  standalone?: boolean;
}

interface Window {
  showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
}
