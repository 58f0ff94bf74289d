//! Messages over any screen. They take no touches, so they are never in the way of a game.

use std::hash::{Hash, Hasher};

use arrayvec::ArrayVec;
use rustc_hash::FxHasher;

use crate::geometry::{Point, Rect, point};
use crate::locale::{Line, Text};
use crate::time::{Micros, SECOND};
use crate::ui::{Node, NodeId, Role, Style, Ui, size, space};

const PADDING: Point = point(6.0, 3.0);
const WIDEST: f32 = 520.0;
const MOST_LINES: u8 = 8;
/// Those that must be spared come first.
const MOST_OBSTACLES: usize = 128;
const WARNING_TIME: Micros = 6 * SECOND;
const ANSWER_TIME: Micros = 3 * SECOND;

/// The newest is shown first, and each older one gets its time afterwards.
pub struct Notices {
    waiting: Vec<(Line, Urgency)>,
    shown_since: Micros,
    /// Finding a place takes many frames' worth of time, so it is kept for as long as its [`layout_key`] stays.
    place: Option<(u64, Option<Rect>)>,
    /// The player knows that saving fails.
    pub told_of_failure: bool,
    /// What to say when the host has copied or saved the latest text.
    pub once_done: Text,
}

#[derive(Clone, Copy, PartialEq)]
enum Urgency {
    /// Trouble waits its turn.
    Warning,
    /// An answer to what the player just did is stale once there is another.
    Answer,
}

impl Default for Notices {
    fn default() -> Self {
        Self {
            waiting: Vec::new(),
            shown_since: 0,
            place: None,
            told_of_failure: false,
            once_done: Text::CodeCopied,
        }
    }
}

impl Notices {
    pub fn shown(&self) -> Option<&str> {
        self.waiting.last().map(|(message, _)| message.as_str())
    }

    /// Where the message was last drawn. It isn't drawn where only the game has room, as in a duel on
    /// a narrow phone.
    pub fn area(&self) -> Option<Rect> {
        self.shown().and(self.place?.1)
    }

    /// Returns whether a message has gone. A warning's time runs only while it can be seen.
    pub fn expire(&mut self, now: Micros) -> bool {
        let Some((_, urgency)) = self.waiting.last() else { return false };
        if *urgency == Urgency::Warning && matches!(self.place, Some((_, None))) {
            self.shown_since = now;
        }
        let is_due = now
            >= self.shown_since
                + if *urgency == Urgency::Answer { ANSWER_TIME } else { WARNING_TIME };
        if is_due {
            self.waiting.pop();
            self.shown_since = now;
        }
        is_due
    }

    /// Time away from the app doesn't count as reading.
    pub fn show_anew(&mut self, now: Micros) {
        self.shown_since = now;
    }

    pub fn warn(&mut self, message: Line, now: Micros) {
        self.add(message, Urgency::Warning, now);
    }

    pub fn answer(&mut self, message: Line, now: Micros) {
        self.add(message, Urgency::Answer, now);
    }

    pub fn draw(&mut self, ui: &mut Ui) {
        let Some((message, _)) = self.waiting.last() else { return };
        let (theme, key) = (ui.theme(), layout_key(ui, message));
        self.place.take_if(|(known, _)| *known != key);
        let (_, card) = *self.place.get_or_insert_with(|| (key, clear_place(ui, message)));
        let Some(card) = card else { return };
        ui.canvas.fill(card, 14.0, theme.button);
        ui.canvas.outline(card, 14.0, 1.5, theme.cool);
        ui.paragraph(
            card.shrink(PADDING.x, PADDING.y),
            message,
            Style::new(size::SMALL, theme.text),
        );
        ui.nodes.let_latest_float();
    }

    fn add(&mut self, message: Line, urgency: Urgency, now: Micros) {
        self.waiting.retain(|(old, urgency)| *old != message && *urgency == Urgency::Warning);
        self.waiting.push((message, urgency));
        self.shown_since = now;
    }
}

/// Of all that a notice's place follows from.
fn layout_key(ui: &Ui, message: &str) -> u64 {
    let mut hasher = FxHasher::default();
    (message, ui.look.text_scale.to_bits(), ui.scroll.can_move()).hash(&mut hasher);
    let areas = ui.nodes.all().iter().filter(|node| !node.scrolls).map(|node| node.area);
    for area in areas.chain([ui.safe, ui.scroll.viewport]).chain(spared_by_notices(ui)) {
        [area.x, area.y, area.w, area.h].map(f32::to_bits).hash(&mut hasher);
    }
    hasher.finish()
}

/// What a notice never covers.
pub fn spared_by_notices(ui: &Ui) -> impl Iterator<Item = Rect> + Clone {
    let is_game = |node: &&Node| {
        let own = [NodeId::BOARD, NodeId::HOLD_BOX, NodeId::new("next")];
        let rivals = [NodeId::new("rival"), NodeId::of("next", "2")];
        own.contains(&node.id) || rivals.contains(&node.id) || node.role == Role::Shape
    };
    let title = ui.nodes.title().map(|node| node.area.shrink(-space::GAP, 0.0));
    ui.nodes
        .all()
        .iter()
        .filter(is_game)
        .map(|node| node.area)
        .chain(title)
        .chain(ui.nodes.entry_rows())
}

/// The place with the fewest lines that covers nothing; or else one that covers only words. Failing that
/// it lies low over controls, which still take their touches.
fn clear_place(ui: &Ui, message: &str) -> Option<Rect> {
    // A list's rows move, so the whole of it counts.
    let list = ui.scroll.can_move().then_some(ui.scroll.viewport);
    let controls =
        spared_by_notices(ui).chain(ui.nodes.controls().map(|node| node.shown)).chain(list);
    let words = ui
        .nodes
        .all()
        .iter()
        .filter(|node| node.role == Role::Text && !node.floats && !node.scrolls);
    let everything = controls.clone().chain(words.map(|node| node.area.shrink(-space::GAP, 0.0)));
    let sizes = [ui.scaled(size::SMALL), size::SMALL, size::TINY];
    let by_lines =
        |one: &Rect, other: &Rect| one.h.total_cmp(&other.h).then(one.y.total_cmp(&other.y));
    let is_wider_than = |ratio: f32| move |card: &Rect| card.w > ratio * card.h;
    // A narrow column is harder to read than a line that covers other words, but better than hidden buttons.
    let clear = |size| {
        places(ui, message, size, everything.clone()).filter(is_wider_than(2.5)).min_by(by_lines)
    };
    let over_words = |size| {
        places(ui, message, size, controls.clone()).filter(is_wider_than(1.0)).min_by(by_lines)
    };
    let over_controls = |size| {
        places(ui, message, size, spared_by_notices(ui))
            .max_by(|one, other| one.y.total_cmp(&other.y))
    };
    (sizes.into_iter().find_map(clear))
        .or_else(|| sizes.into_iter().find_map(over_words))
        .or_else(|| sizes.into_iter().find_map(over_controls))
}

/// Each lies against an edge of the screen or of an obstacle.
fn places(
    ui: &Ui,
    message: &str,
    size: f32,
    obstacles: impl Iterator<Item = Rect> + Clone,
) -> impl Iterator<Item = Rect> {
    let in_view = obstacles.filter(|area| !area.is_empty()).map(|area| area.grow(2.0));
    let obstacles = ArrayVec::<_, MOST_OBSTACLES>::from_iter(in_view.take(MOST_OBSTACLES));
    let room = ui.safe.shrink(6.0, 4.0);
    let length = ui.text_width(message, 1.0) / ui.scaled(1.0) * size;
    let tops = [room.y]
        .into_iter()
        .chain(obstacles.clone().into_iter().map(Rect::bottom))
        .map(move |top| Some(top.max(room.y)));
    // `None` is the foot of the screen.
    tops.chain([None]).filter_map(move |top| {
        (1..=MOST_LINES).find_map(|lines| {
            let height = (f32::from(lines) * size * 1.3 + 2.0 * PADDING.y + 0.5).max(32.0);
            let band = Rect { y: top.unwrap_or(room.bottom() - height), h: height, ..room };
            let card = band.widest_gap(obstacles.iter().copied()).limit(WIDEST, height);
            let words = card.shrink(PADDING.x, PADDING.y);
            let may_fit =
                band.bottom() <= room.bottom() + 0.01 && words.w * f32::from(lines) >= length;
            // One line needs no more than its length, which leaves air beside its neighbours.
            let snug = if lines == 1 { length + 2.0 * space::MARGIN } else { card.w };
            (may_fit && ui.has_room(words, message, size)).then(|| card.limit(snug, height))
        })
    })
}
