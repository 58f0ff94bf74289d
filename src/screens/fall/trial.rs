//! A game on which settings are tried out. It is never saved, and begins again when it ends.

use super::FallField;
use crate::geometry::Rect;
use crate::input::{ButtonSet, Key, KeyAction};
use crate::locale::Text;
use crate::rules::fall::Ruleset;
use crate::rules::{Mode, Start};
use crate::screens::screen::{Activity, Context, Event, ShownGame, Step};
use crate::session::{Live, Session};
use crate::settings::Settings;
use crate::time::Micros;
use crate::ui::{NodeId, Ui};

pub struct Trial {
    pub field: FallField,
}

impl Trial {
    /// It waits until it is started.
    pub fn new(set: ButtonSet, context: &Context) -> Self {
        let start = Start::usual(Mode::FOR_TRYING[set as usize], context.now);
        Self { field: FallField::new(Session::trial(start)) }
    }

    pub fn rules(&self) -> &'static Ruleset {
        self.field.rules()
    }

    pub fn set(&self) -> ButtonSet {
        ButtonSet::of(self.rules())
    }

    pub fn other_set(&self) -> ButtonSet {
        if self.set() == ButtonSet::OneTurn { ButtonSet::Full } else { ButtonSet::OneTurn }
    }

    pub fn draw_choice_of_rules(&self, ui: &mut Ui, id: NodeId, area: Rect) {
        let is_classic = self.set() == ButtonSet::OneTurn;
        let name = if is_classic { Text::ForClassic } else { Text::Modern };
        ui.cycle_button(id, area, ui.say(name), &[!is_classic, is_classic]);
    }

    pub fn is_live(&self) -> bool {
        !self.field.session.is_paused()
    }

    pub fn start(&mut self, now: Micros) {
        self.field.session.run_from(now);
    }

    pub fn stop(&mut self) {
        self.field.session.pause();
        self.field.reset_effects();
    }

    /// Whether an event would pause a real game.
    pub fn is_stopped_by(event: Event, settings: &Settings) -> bool {
        match event {
            Event::KeyDown(key, _) => {
                key == Key::Escape || settings.keys.action(key) == Some(KeyAction::Pause)
            }
            Event::Background | Event::Stalled => true,
            _ => false,
        }
    }

    /// Time, fingers and keys, while it is live. Without `strokes` only the buttons work.
    pub fn play(&mut self, event: Event, strokes: bool, context: &mut Context) -> Step {
        let step = match event {
            Event::TimePassed { .. } => {
                while !self.field.advance(context) {
                    self.field.show_events(context);
                }
                Step::Stay
            }
            _ => self.field.handle(event, strokes, context),
        };
        self.field.show_events(context);
        if self.field.session.is_over() {
            *self = Self::new(self.set(), context);
            self.start(context.now);
        }
        step
    }

    pub fn activity(&self, now: Micros) -> Activity {
        Activity {
            is_in_play: self.is_live(),
            clock_runs: self.field.clock_runs(now),
            ..Activity::default()
        }
    }

    pub fn shown_game(&self) -> ShownGame {
        ShownGame::of(self.field.session.game.state())
    }
}
