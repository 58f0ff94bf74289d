//! The JSON that passes between the app and the page. `gen/web/app/types.d.ts` mirrors it.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::outline::{Ask, PageOutline};
use crate::audio::{Performer, Strike};
use crate::geometry::point;
use crate::host::{Display, Effect, Finger, Input, Moving, System};
use crate::input::{Gamepad, Key, MOUSE};
use crate::locale::Language;
use crate::outline;
use crate::platform::READER_SWITCH;
use crate::platform::vibration::Vibration;
use crate::ui::FETCHED_OUTLINES;

/// What the page knows at launch.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Greeting {
    pub second_copy: bool,
    #[serde(with = "DisplayFields")]
    pub display: Display,
    pub system: Preferences,
    pub entropy: u64,
}

#[derive(Deserialize)]
#[serde(remote = "Display")]
struct DisplayFields {
    width: f32,
    height: f32,
    density: f32,
    insets: [f32; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Preferences {
    /// Tags with commas between them, the most wanted first.
    languages: String,
    reduced_motion: bool,
    text_scale: f32,
}

impl From<Preferences> for System {
    fn from(Preferences { languages, reduced_motion, text_scale }: Preferences) -> Self {
        Self::new(&languages, reduced_motion, text_scale)
    }
}

/// A touch's or a pen's number, or `None` for the mouse.
type Pointer = Option<u32>;

/// Something that happened to the page.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Report {
    Down(Pointer, f32, f32),
    Move(Pointer, f32, f32),
    Up(Pointer),
    Reject(Pointer),
    KeyDown(Key),
    KeyUp(Key),
    PadDown(Gamepad, Key),
    PadUp(Gamepad, Key),
    PadGone(Gamepad),
    Wheel(f32),
    Link(String),
    Back,
    Background,
    Foreground,
    Display(#[serde(with = "DisplayFields")] Display),
    System(Preferences),
    Reader(bool),
    ReaderAsks(#[serde(with = "Ask")] outline::Request),
    SoundFailed,
    FileSaved(bool),
    Copied(bool),
    PictureFailed,
    AddressNotOpened,
    MovingOut,
    MovingIn,
}

impl From<Report> for Input {
    fn from(report: Report) -> Self {
        let finger = |pointer: Pointer| pointer.map_or(MOUSE, Finger::from);
        match report {
            Report::Down(pointer, x, y) => Self::Down(finger(pointer), point(x, y)),
            Report::Move(pointer, x, y) => Self::Move(finger(pointer), point(x, y)),
            Report::Up(pointer) => Self::Up(finger(pointer)),
            Report::Reject(pointer) => Self::Reject(finger(pointer)),
            Report::KeyDown(key) => Self::KeyDown(key),
            Report::KeyUp(key) => Self::KeyUp(key),
            Report::PadDown(gamepad, key) => Self::PadDown(gamepad, key),
            Report::PadUp(gamepad, key) => Self::PadUp(gamepad, key),
            Report::PadGone(gamepad) => Self::PadGone(gamepad),
            Report::Wheel(pixels) => Self::Wheel(pixels),
            Report::Link(link) => Self::Link(link),
            Report::Back => Self::Back,
            Report::Background => Self::Background,
            Report::Foreground => Self::Foreground,
            Report::Display(display) => Self::Display(display),
            Report::System(preferences) => Self::System(preferences.into()),
            Report::Reader(is_on) => Self::Reader(is_on),
            Report::ReaderAsks(request) => Self::ReaderAsks(request),
            Report::SoundFailed => Self::SoundFailed,
            Report::FileSaved(saved) => Self::FileSaved(saved),
            Report::Copied(copied) => Self::Copied(copied),
            Report::PictureFailed => Self::PictureFailed,
            Report::AddressNotOpened => Self::AddressNotOpened,
            Report::MovingOut => Self::Moving(Moving::Out),
            Report::MovingIn => Self::Moving(Moving::In),
        }
    }
}

/// Something for the page to do.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    Sound { name: &'static str, semitones: i8, notes: Vec<Note> },
    Speaker { open: bool },
    Vibrate { pattern: Vec<u16> },
    InPlay { on: bool },
    Language { tag: &'static str, switch: &'static str, lacks_letters: bool },
    Outline { outline: PageOutline },
    Announce { text: String },
    Leave,
    Copy { text: String },
    Share { text: String },
    SharePicture { name: String, base64: String },
    Paste,
    SaveFile { name: String, text: String },
    OpenFile,
    OpenAddress { address: String },
    KeepStorage,
    AtHome { played: bool },
}

impl Request {
    pub fn language(language: Language) -> Self {
        Self::Language {
            tag: language.tag(),
            switch: language.say(READER_SWITCH),
            lacks_letters: !language.font().is_empty() && FETCHED_OUTLINES.get().is_none(),
        }
    }

    pub fn new(effect: Effect, performer: &mut Performer) -> Self {
        match effect {
            Effect::Sound(cue) => Self::Sound {
                name: cue.sound.into(),
                semitones: cue.semitones(),
                notes: performer.strikes(cue).map(Note::from).collect(),
            },
            Effect::Speaker(open) => Self::Speaker { open },
            Effect::Haptic(haptic, strength) => {
                Self::Vibrate { pattern: pattern(Vibration::of(haptic, strength)) }
            }
            Effect::InPlay(areas) => Self::InPlay { on: areas.is_some() },
            Effect::Outline(outline) => Self::Outline { outline: (*outline).into() },
            Effect::Announce(text) => Self::Announce { text },
            Effect::Leave => Self::Leave,
            Effect::Copy(text) => Self::Copy { text },
            Effect::Share(text) => Self::Share { text },
            Effect::SharePicture { name, png } => {
                Self::SharePicture { name, base64: BASE64.encode(&png) }
            }
            Effect::Paste => Self::Paste,
            Effect::SaveFile { name, text } => Self::SaveFile { name, text },
            Effect::OpenFile => Self::OpenFile,
            Effect::OpenAddress(address) => Self::OpenAddress { address },
        }
    }
}

/// A [`Strike`], with its instrument as the number of a clip.
#[derive(Serialize)]
pub struct Note {
    clip: usize,
    delay: f32,
    speed: f32,
    level: f32,
    pan: f32,
}

impl From<Strike> for Note {
    fn from(Strike { instrument, delay, speed, level, pan }: Strike) -> Self {
        Self { clip: instrument as usize, delay, speed, level, pan }
    }
}

/// Milliseconds on, off and on again: a page can't choose the force.
fn pattern(Vibration { pulse_ms, pause_ms, force: _ }: Vibration) -> Vec<u16> {
    pause_ms.map_or(vec![pulse_ms], |pause_ms| vec![pulse_ms, pause_ms, pulse_ms])
}
