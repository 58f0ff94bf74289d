//! Fall's handling beside a live board, so that each change is felt at once.

use super::about_gestures;
use super::cards::draw_cards;
use crate::geometry::Rect;
use crate::input::{ButtonSet, ButtonSpace, Buttons, KeyAction, MIN_TOUCH};
use crate::locale::Text;
use crate::rules::WIDTH;
use crate::rules::fall::VISIBLE_HEIGHT;
use crate::screens::fall::{
    Scene, Trial, button_space, control_of, draw_buttons, draw_hold_and_next, draw_well, free_area,
};
use crate::screens::goal::Stakes;
use crate::screens::header::{EDGE, header};
use crate::screens::screen::{
    Actions, Activity, Context, Event, Player, Screen, ShownGame, Step, Touch, TouchPhase,
};
use crate::settings::{Descriptor, Scheme, Settings};
use crate::time::Micros;
use crate::ui::{Emphasis, Icon, NodeId, Style, Ui, size, snapped_board};

const GAP: f32 = 10.0;
const NARROWEST_LIST: f32 = 156.0;
const WIDEST_LIST: f32 = 320.0;
const NARROWEST_WELL: f32 = 86.0;
/// For the held piece and the next one.
const STRIP: f32 = 48.0;
/// The well's rows, with those above it in which a piece enters.
const ROWS: f32 = VISIBLE_HEIGHT as f32 + 1.5;
/// Around the well's cells.
const RIM: f32 = 3.0;

pub struct HandlingScreen {
    trial: Trial,
}

#[derive(Clone, Copy)]
pub enum Action {
    Press(&'static Descriptor),
    Lower(&'static Descriptor),
    Raise(&'static Descriptor),
    ChangeRules,
    TryOrPause,
}

/// Where things go. In half a phone's screen the list and the board take turns.
struct Places {
    list: Option<Rect>,
    game: Option<Rect>,
    /// Free for strokes, when there are no buttons.
    thumbs: Rect,
}

impl Places {
    fn new(space: &ButtonSpace, preset: &Buttons, is_live: bool) -> Self {
        let (free, safe) = (free_area(space, preset), space.safe.shrink(EDGE, EDGE));
        let top = space.header.bottom() + 2.0;
        let mut room = Rect::from_edges(free.x, top, free.right(), free.bottom());
        let thumbs = if space.is_landscape() {
            // The list's scroll bar keeps off the buttons.
            room.cut_right(5.0);
            let left = Rect::from_edges(safe.x, top + 4.0, free.x - 4.0, safe.bottom());
            let right = Rect::from_edges(free.right() + 4.0, left.y, safe.right(), left.bottom());
            if left.w > right.w { left } else { right }
        } else {
            Rect::from_edges(free.x, free.bottom() + GAP, free.right(), safe.bottom())
        };
        let spare = room.w - GAP - NARROWEST_LIST;
        if spare < NARROWEST_WELL {
            return Self {
                list: (!is_live).then_some(room),
                game: is_live.then_some(room),
                thumbs,
            };
        }
        let tallest_well = (room.h - STRIP) / ROWS * WIDTH as f32 + 2.0 * RIM;
        let game_width = tallest_well.min(room.w * 0.48).clamp(NARROWEST_WELL, spare);
        let mut both = room.limit(game_width + GAP + WIDEST_LIST, room.h);
        let game = both.cut_left(game_width);
        both.cut_left(GAP);
        Self { list: Some(both), game: Some(game), thumbs }
    }
}

impl HandlingScreen {
    pub fn new(set: ButtonSet, context: &Context) -> Self {
        Self { trial: Trial::new(set, context) }
    }

    fn change_rules(&mut self, context: &Context) {
        let was_live = self.trial.is_live();
        self.trial = Trial::new(self.trial.other_set(), context);
        if was_live {
            self.trial.start(context.now);
        }
    }

    /// Whether a finger or a key that comes down is meant for the game, and not for the list or the header.
    fn is_for_game(&self, event: Event, context: &Context) -> bool {
        let settings = context.settings();
        match event {
            Event::Touch(Touch { phase: TouchPhase::Down { at, on: None }, .. }) => {
                let space = button_space(context.ui(), self.trial.rules(), settings);
                let places = Places::new(&space, &reserved(&space, settings), self.trial.is_live());
                let is_on_list = places.list.is_some_and(|list| list.contains(at));
                settings.controls == Scheme::Gestures && !is_on_list && !space.header.contains(at)
            }
            Event::Touch(Touch { phase: TouchPhase::Down { on, .. }, .. }) => {
                control_of(on, self.trial.set()).is_some()
            }
            // While the board waits, the keys that work the menus do so.
            Event::KeyDown(key, _) => {
                let is_free = self.trial.is_live() || settings.keys.menu_key(key).is_none();
                is_free && self.trial.field.control_of_key(key, settings).is_some()
            }
            _ => false,
        }
    }

    fn draw_header(&self, ui: &mut Ui, actions: &mut Actions<Action>) {
        let mut row = Rect { h: MIN_TOUCH, ..header(ui).limit(760.0, f32::MAX) };
        ui.icon_button(NodeId::BACK, row.cut_left(MIN_TOUCH), Icon::Left, ui.say(Text::Back));
        let width = (row.w * 0.28).min(110.0);
        let try_id = actions.on("try", Action::TryOrPause);
        let (label, emphasis) = if self.trial.is_live() {
            (Text::Pause, Emphasis::Plain)
        } else {
            (Text::Try, Emphasis::Primary)
        };
        let try_area = row.cut_right(width);
        row.cut_right(4.0);
        let rules_area = row.cut_right(width);
        ui.read_as_heading(|ui| {
            ui.text(
                row.shrink(8.0, 0.0),
                ui.say(Text::Handling),
                Style::new(size::TITLE, ui.theme().text).left(),
            )
        });
        let rules_id = actions.on("rules", Action::ChangeRules);
        self.trial.draw_choice_of_rules(ui, rules_id, rules_area);
        ui.narrow_button(try_id, try_area, ui.say(label), emphasis);
        ui.offer_focus(try_id);
    }

    /// Returns the board's area.
    fn draw_whole_game(&self, ui: &mut Ui, area: Rect, settings: &Settings) -> Rect {
        let scene = Scene::arrange(ui, area, &self.trial.field.session.game.round);
        self.trial.field.draw(ui, &scene, Stakes::default(), settings);
        scene.board
    }

    /// The same beside the list, which leaves no room for the panels.
    fn draw_narrow_game(&self, ui: &mut Ui, area: Rect, settings: &Settings) -> Rect {
        let (field, game) = (&self.trial.field, self.trial.field.session.game.player());
        let cell =
            ((area.w - 2.0 * RIM) / WIDTH as f32).min((area.h - STRIP - RIM) / ROWS).max(2.0);
        let mut used = area.limit(area.w, STRIP + cell * ROWS + RIM);
        let strip = used.cut_top(STRIP);
        used.cut_bottom(RIM);
        let board = snapped_board(
            ui,
            used.cut_bottom(cell * VISIBLE_HEIGHT as f32).centre(),
            cell,
            VISIBLE_HEIGHT,
        );
        draw_hold_and_next(ui, strip, game);
        draw_well(ui, board, game, &field.effects, settings.ghost);
        if !self.trial.is_live() {
            let style = Style::new(size::SMALL, ui.theme().text);
            ui.paragraph(board.shrink(6.0, 6.0), ui.say(Text::PlayToTry), style);
        }
        board
    }
}

impl Screen for HandlingScreen {
    type Action = Action;

    fn name(&self) -> &'static str {
        "handling"
    }

    fn view(&self, ui: &mut Ui, actions: &mut Actions<Action>, player: Player) {
        let settings = player.settings();
        let space = button_space(ui, self.trial.rules(), settings);
        let preset = reserved(&space, settings);
        let places = Places::new(&space, &preset, self.trial.is_live());
        ui.hide_skyline();
        self.draw_header(ui, actions);
        let board = places.game.map(|area| match places.list {
            Some(_) => self.draw_narrow_game(ui, area, settings),
            None => self.draw_whole_game(ui, area, settings),
        });
        if let Some(list) = places.list {
            // The largest text would leave a word on each line.
            ui.with_text_up_to(size::SMALL, list.w / 8.0, |ui| {
                ui.list(list, |ui, column| draw_cards(ui, actions, column, settings));
            });
        }
        // The player's own buttons are used unless one lies over the list.
        let covers_list =
            |face: Rect| places.list.is_some_and(|list| !list.intersect(face).is_empty());
        let own = settings.layout(&space).own_buttons(&space);
        let mut faces =
            own.filter(|own| !own.iter().any(|(_, face)| covers_list(*face))).unwrap_or(preset);
        if settings.controls == Scheme::Gestures {
            // Where the corners are the list's, the two go where the preset has them.
            let [_, shown] = settings.swipes.buttons(&space);
            faces = if shown.iter().any(|(_, face)| covers_list(*face)) {
                reserved(&space, settings)
            } else {
                shown.clone()
            };
            faces.retain(|(control, _)| shown.iter().any(|(wanted, _)| wanted == control));
            let mut pad = places.thumbs;
            for (_, face) in
                faces.iter().filter(|(_, face)| !places.thumbs.intersect(*face).is_empty())
            {
                pad.h = pad.h.min(face.y - GAP - pad.y);
            }
            draw_stroke_pad(ui, pad, about_gestures(settings), space.half_turn);
        }
        let fixed = [board, places.list].map(|area| area.unwrap_or(space.header));
        draw_buttons(ui, &self.trial.field.session.game, &faces, &space, &fixed);
        for (control, _) in faces {
            // The focus can come to one, and it should then do more than nothing.
            actions.on(control.id(), Action::TryOrPause);
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Step {
        let (system, had_half_turn) = (context.system, context.settings().half_turn);
        match action {
            Action::Press(setting) => {
                context.change_settings(|settings| setting.press(settings, system))
            }
            Action::Lower(setting) => context.change_settings(|settings| setting.lower(settings)),
            Action::Raise(setting) => context.change_settings(|settings| setting.raise(settings)),
            Action::ChangeRules => self.change_rules(context),
            Action::TryOrPause if self.trial.is_live() => self.trial.stop(),
            Action::TryOrPause => self.trial.start(context.now),
        }
        // Classic couldn't show what has just been turned on.
        if context.settings().half_turn && !had_half_turn && self.trial.set() == ButtonSet::OneTurn
        {
            self.change_rules(context);
        }
        Step::Stay
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Step {
        let strokes = context.settings().controls == Scheme::Gestures;
        if self.trial.is_live() && Trial::is_stopped_by(event, context.settings()) {
            self.trial.stop();
            return Step::Stay;
        }
        let resumes = |key| context.settings().keys.shortcut(key) == Some(KeyAction::Pause);
        if matches!(event, Event::KeyDown(key, _) if resumes(key)) {
            self.trial.start(context.now);
            return Step::Stay;
        }
        let comes_down = matches!(
            event,
            Event::KeyDown(..) | Event::Touch(Touch { phase: TouchPhase::Down { .. }, .. })
        );
        match (self.is_for_game(event, context), self.trial.is_live()) {
            (true, false) => self.trial.start(context.now),
            (false, is_live) if comes_down || !is_live => return Step::Pass,
            _ => {}
        }
        self.trial.play(event, strokes, context)
    }

    fn activity(&self, now: Micros) -> Activity {
        self.trial.activity(now)
    }

    fn shown_game(&self, _: &Context) -> Option<ShownGame> {
        Some(self.trial.shown_game())
    }
}

/// The buttons that the list and the board make room for. Strokes need that room too.
fn reserved(space: &ButtonSpace, settings: &Settings) -> Buttons {
    settings.layout(space).preset.buttons(space)
}

fn draw_stroke_pad(ui: &mut Ui, area: Rect, about: Text, has_half_turn: bool) {
    let style = Style::new(size::SMALL, ui.theme().dim);
    let inside = area.shrink(8.0, 6.0).limit(400.0, f32::MAX);
    let half_turn = if has_half_turn { ui.say(Text::AboutHalfTurnGesture) } else { "" };
    let texts = [ui.say(about), half_turn];
    let [first, second] = texts.map(|text| ui.paragraph_height(text, size::SMALL, inside.w));
    let mut words = inside.limit(inside.w, first + second);
    // Beside the buttons there may be no room to say it, and the list says it too.
    if area.h < MIN_TOUCH || first + second > 1.5 * inside.h {
        return;
    }
    ui.card(area);
    ui.paragraph(words.cut_top(words.h * first / (first + second)), texts[0], style);
    ui.paragraph(words, texts[1], style);
}
