//! The browser host. Its other half, in `gen/web/app`, owns the events and the frame loop.

mod keeping;
mod message;
mod outline;
mod page;
mod storage;

use std::cell::RefCell;
use std::process::ExitCode;

use miniquad::conf::{Conf, Platform, WebGLVersion};

use super::policy;
use super::shell::{Device, Shell};
use crate::audio::{Instrument, Performer, SAMPLE_RATE};
use crate::host::{Effect, Event, Input, Launch, RECEIVED_LIMIT};
use crate::locale::Language;
use crate::time::{Date, Micros};
use crate::ui::FETCHED_OUTLINES;
use keeping::Keeping;
use message::{Greeting, Report, Request};
use storage::LocalStorage;

thread_local! {
    /// The page never calls in while a call is in progress, so this is never borrowed twice.
    static SHELL: RefCell<Option<Shell<Browser>>> = const { RefCell::new(None) };
    static KEEPING: RefCell<Option<Keeping>> = const { RefCell::new(None) };
}

/// Starts the app and returns; the page drives it from then on.
pub fn main() -> ExitCode {
    let platform = Platform { webgl_version: WebGLVersion::WebGL2, ..Platform::default() };
    miniquad::start(Conf { platform, ..Conf::default() }, || Box::new(NoEvents));
    let Ok(greeting) = serde_json::from_slice::<Greeting>(&page::take_parcel()) else {
        return ExitCode::FAILURE;
    };
    let mut browser = Browser::default();
    let launch = Launch {
        storage: Box::new(LocalStorage::default()),
        second_copy: greeting.second_copy,
        display: greeting.display,
        system: greeting.system.into(),
        today: browser.today(),
        now: browser.now(),
        entropy: greeting.entropy,
        policy_address: policy::address(),
    };
    let shell = Shell::new(browser, launch);
    KEEPING.set(Some(Keeping::new(&shell.app)));
    SHELL.set(Some(shell));
    ExitCode::SUCCESS
}

/// miniquad's browser events have no timestamps, so it only draws.
struct NoEvents;

impl miniquad::EventHandler for NoEvents {
    fn update(&mut self) {}
    fn draw(&mut self) {}
}

#[derive(Default)]
struct Browser {
    performer: Performer,
    told_language: Option<Language>,
}

impl Browser {
    /// The page has words of its own, which follow the app's even while there is no outline.
    fn tell_language(&mut self, language: Language) {
        if self.told_language.replace(language) != Some(language) {
            send(&Request::language(language));
        }
    }
}

impl Device for Browser {
    fn now(&self) -> Micros {
        micros(page::now())
    }

    fn today(&mut self) -> Date {
        Date::from_ymd_opt(page::year(), page::month(), page::day()).unwrap_or_default()
    }

    fn perform(&mut self, effect: Effect) {
        send(&Request::new(effect, &mut self.performer));
    }

    /// The page reports answers like any other event.
    fn poll(&mut self) -> Option<Input> {
        None
    }
}

fn send(request: &Request) {
    if let Ok(json) = serde_json::to_string(request) {
        page::request(&json);
    }
}

fn micros(milliseconds: f64) -> Micros {
    (milliseconds * 1e3) as Micros
}

fn with_shell<T>(act: impl FnOnce(&mut Shell<Browser>) -> T) -> Option<T> {
    SHELL.with_borrow_mut(|shell| shell.as_mut().map(act))
}

fn handle(milliseconds: f64, input: Input) {
    with_shell(|shell| {
        let leaving = input == Input::Background;
        shell.handle(Event { time: micros(milliseconds), input });
        if leaving {
            shell.app.flush(std::time::Duration::ZERO);
        }
    });
}

// SAFETY: for every export below, no other symbol starts with `sparkstack_`.

/// The parcel is a [`Greeting`]. Returns whether it was understood.
#[unsafe(no_mangle)]
extern "C" fn sparkstack_start() -> bool {
    main() == ExitCode::SUCCESS
}

/// The parcel is a [`Report`]. Returns whether it was understood.
#[unsafe(no_mangle)]
extern "C" fn sparkstack_report(milliseconds: f64) -> bool {
    let report = serde_json::from_slice::<Report>(&page::take_parcel());
    report.map(|report| handle(milliseconds, report.into())).is_ok()
}

#[unsafe(no_mangle)]
extern "C" fn sparkstack_received_limit() -> usize {
    RECEIVED_LIMIT
}

/// The parcel is a file or the clipboard's text.
#[unsafe(no_mangle)]
extern "C" fn sparkstack_receive() {
    let text = String::from_utf8(page::take_parcel()).unwrap_or_default();
    handle(page::now(), Input::Received(text));
}

/// The parcel is `east-asian.outlines`.
#[unsafe(no_mangle)]
extern "C" fn sparkstack_add_letters() {
    FETCHED_OUTLINES.get_or_init(page::take_parcel);
}

/// Returns whether another frame should follow.
#[unsafe(no_mangle)]
extern "C" fn sparkstack_draw() -> bool {
    let draw = |shell: &mut Shell<Browser>| {
        // A canvas that isn't drawn on keeps its picture.
        if shell.tick(shell.device.now()) {
            shell.draw();
        }
        shell.device.tell_language(shell.app.world.ui.language());
        KEEPING.with_borrow_mut(|keeping| {
            if let Some(keeping) = keeping {
                keeping.follow(&shell.app, send);
            }
        });
        shell.app.wants_frame()
    };
    with_shell(draw).unwrap_or(false)
}

/// The GPU has lost every buffer and texture, so the next frame makes them again.
#[unsafe(no_mangle)]
extern "C" fn sparkstack_forget_gpu() {
    with_shell(|shell| shell.renderer = None);
}

/// Gives the page the samples of an instrument, unless `clip` is past the last one.
#[unsafe(no_mangle)]
extern "C" fn sparkstack_synthesise(clip: usize) {
    if let Some(instrument) = Instrument::ALL.get(clip) {
        page::give_clip(&instrument.synthesise(), SAMPLE_RATE);
    }
}
