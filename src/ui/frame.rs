//! The state in which a screen is built: the canvas, the look, and what is pressed.

use std::fmt::Display as Format;

use arrayvec::ArrayVec;
use chrono::Weekday;

use super::canvas::Canvas;
use super::sky::Sky;
use super::{Description, Node, NodeId, Nodes, Role, Scroll, Theme, progress};
use crate::geometry::{Point, Rect, point, rect};
use crate::host::Display;
use crate::input::MIN_TOUCH;
use crate::locale::{Language, Line, Text};
use crate::settings::{Settings, System, TileStyle};
use crate::time::{MILLISECOND, Micros};

/// A tap that is over between two frames still lights its control for this long.
const AFTERGLOW: Micros = 160 * MILLISECOND;
/// The least room, in dp, that the screens are laid out for. A smaller window gets a smaller dp.
const SMALLEST_UPRIGHT: Point = point(280.0, 440.0);
/// The second is half of a phone's screen.
const SMALLEST_WIDE: [Point; 2] = [point(470.0, 270.0), point(360.0, 280.0)];
/// A screen whose shorter side is longer than this gets a larger dp, as far as thumbs still span the buttons.
const WIDEST: f32 = 700.0;
const MOST_ZOOM: f32 = 1.35;

/// What the settings and the system make of every screen.
#[derive(Clone, Copy)]
pub struct Look {
    pub theme: &'static Theme,
    pub language: Language,
    pub first_weekday: Weekday,
    pub text_scale: f32,
    pub reduced_motion: bool,
    pub tile_style: TileStyle,
    /// Each piece's place in the theme's palette.
    pub piece_colours: [u8; 7],
}

impl Look {
    pub fn of(settings: &Settings, system: System) -> Self {
        Self {
            theme: Theme::named(settings.theme),
            language: settings.language_in(system),
            first_weekday: system.region.first_weekday,
            text_scale: if system.text_scale >= 1.0 { system.text_scale.min(2.0) } else { 1.0 },
            reduced_motion: settings.reduces_motion(system),
            tile_style: settings.tile_style,
            piece_colours: settings.piece_colours,
        }
    }
}

pub struct Ui {
    pub canvas: Canvas,
    pub look: Look,
    pub sky: Sky,
    pub now: Micros,
    pub screen: Rect,
    pub safe: Rect,
    pub nodes: Nodes,
    pub scroll: Scroll,
    /// The button under the finger that is working the menus.
    pub pressed: Option<NodeId>,
    /// The button that the keys have chosen.
    pub focus: Option<NodeId>,
    /// Whether anything drawn so far will look different in the next frame.
    pub is_moving: bool,
    /// Whether part of the screen is for someone who sits opposite.
    pub is_face_to_face: bool,
    /// Whether a screen reader runs. A view may then describe more than it draws.
    pub has_reader: bool,
    /// Whether the latest press came from it. A password manager also counts as a reader, so only
    /// this may change how the app plays.
    pub is_worked_by_reader: bool,
    /// Whether the screen is played by touches that can't wait for a reader.
    pub wants_direct_touch: bool,
    /// Empty for a screen whose first heading is its title.
    pub(super) title: Line,
    /// A long list leaves out text that is far from view. Counting it keeps the ids of the rest steady.
    pub texts_left_out: usize,
    pixels: Point,
    afterglows: ArrayVec<(NodeId, Micros), 12>,
    is_in_list: bool,
}

impl Ui {
    pub fn new(display: Display) -> Self {
        let look = Look::of(&Settings::default(), System::default());
        let mut ui = Self {
            canvas: Canvas::new(),
            look,
            sky: Sky { colours: look.theme.sky, horizon: 0.0 },
            now: 0,
            screen: Rect::default(),
            safe: Rect::default(),
            nodes: Nodes::new(),
            scroll: Scroll::default(),
            pressed: None,
            focus: None,
            is_moving: false,
            is_face_to_face: false,
            has_reader: false,
            is_worked_by_reader: false,
            wants_direct_touch: false,
            title: Line::new(),
            texts_left_out: 0,
            pixels: Point::default(),
            afterglows: ArrayVec::new(),
            is_in_list: false,
        };
        ui.resize(display);
        ui
    }

    /// Takes any numbers, since a window can be squeezed to nothing.
    pub fn resize(&mut self, display: Display) {
        let sane = |value: f32, least: f32, most: f32| {
            if value >= least { value.min(most) } else { least }
        };
        self.pixels = point(sane(display.width, 1.0, 16384.0), sane(display.height, 1.0, 16384.0));
        let screen = rect(0.0, 0.0, self.pixels.x, self.pixels.y);
        let [left, top, right, bottom] = display.insets;
        let [left, right] = [left, right].map(|inset| sane(inset, 0.0, screen.w * 0.4));
        let [top, bottom] = [top, bottom].map(|inset| sane(inset, 0.0, screen.h * 0.4));
        let safe = Rect::from_edges(left, top, screen.w - right, screen.h - bottom);
        let own = sane(display.density, 0.25, 16.0);
        let roomy = (screen.w.min(screen.h) / WIDEST).clamp(own, own * MOST_ZOOM);
        let fitting = |least: Point| roomy.min(safe.w / least.x).min(safe.h / least.y);
        let density = if safe.scale(1.0 / roomy).is_wide() {
            fitting(SMALLEST_WIDE[0]).max(fitting(SMALLEST_WIDE[1]))
        } else {
            fitting(SMALLEST_UPRIGHT)
        };
        self.canvas.density = density;
        (self.screen, self.safe) = (screen.scale(1.0 / density), safe.scale(1.0 / density));
    }

    /// Starts a picture.
    pub fn begin(&mut self, look: Look, now: Micros) {
        (self.look, self.now, self.is_moving) = (look, now, false);
        self.canvas.begin(self.pixels, self.canvas.density);
        (self.is_face_to_face, self.wants_direct_touch) = (false, false);
        self.title.clear();
        self.texts_left_out = 0;
        self.nodes.clear();
        self.scroll.limit = 0.0;
        self.sky = Sky { colours: look.theme.sky, horizon: self.screen.h };
        self.keep(self.screen, "stars", Self::draw_stars);
        self.canvas.stars = self.canvas.quads.len();
    }

    /// Ends the picture, with what lies behind it.
    pub fn finish(&mut self) {
        self.draw_backdrop();
    }

    /// Whether the picture lacks glyphs for want of room, and should be built again.
    pub fn is_incomplete(&self) -> bool {
        self.canvas.atlas.is_full
    }

    pub fn theme(&self) -> &'static Theme {
        self.look.theme
    }

    pub fn language(&self) -> Language {
        self.look.language
    }

    pub fn say(&self, text: Text) -> &'static str {
        self.language().say(text)
    }

    pub fn say_with(&self, text: Text, values: &[&dyn Format]) -> Line {
        self.language().say_with(text, values)
    }

    /// How far along an animation is. Frames keep coming until it ends.
    pub fn animate(&mut self, since: Micros, length: Micros) -> f32 {
        let share = progress(self.now, since, length);
        self.is_moving |= share < 1.0;
        share
    }

    /// The same for a movement, which reduced motion skips.
    pub fn travel(&mut self, since: Micros, length: Micros) -> f32 {
        if self.look.reduced_motion { 1.0 } else { self.animate(since, length) }
    }

    pub fn forget_presses(&mut self) {
        (self.pressed, self.focus) = (None, None);
        self.afterglows.clear();
    }

    pub fn light_up(&mut self, id: NodeId, now: Micros) {
        self.afterglows.retain(|(other, _)| *other != id);
        if self.afterglows.is_full() {
            self.afterglows.remove(0);
        }
        self.afterglows.push((id, now));
    }

    /// How far a control has faded since it was last used, from 0 to 1.
    pub fn fade_of(&mut self, id: NodeId) -> f32 {
        let used = self.afterglows.iter().find(|(other, _)| *other == id).map(|(_, since)| *since);
        used.map_or(1.0, |since| self.animate(since, AFTERGLOW))
    }

    /// Makes `area` pressable, and returns how brightly it is lit, from 0 to 1.
    pub fn control(&mut self, description: Description, area: Rect) -> f32 {
        self.describe(description, area);
        let id = description.id;
        if self.pressed == Some(id) { 1.0 } else { 1.0 - self.fade_of(id).powi(2) }
    }

    /// Makes a control the first that the keys go to, unless an earlier one is.
    pub fn offer_focus(&mut self, id: NodeId) {
        self.nodes.main_control.get_or_insert(id);
    }

    /// Names something that has been drawn and can't be pressed.
    pub fn picture(&mut self, id: NodeId, area: Rect, label: &str) {
        self.describe(Description::new(id, Role::Picture, label), area);
    }

    pub(super) fn describe_text(&mut self, text: &str, ink: Rect, is_clipped: bool) {
        let (id, role) = self.next_text(ink);
        self.describe(Description::new(id, role, text), ink).is_clipped = is_clipped;
    }

    /// The id and the role of words that are about to be described.
    pub(super) fn next_text(&self, ink: Rect) -> (NodeId, Role) {
        let place = self.canvas.placed(ink).centre();
        let latest_control = self.nodes.controls().next_back();
        let is_on_control = latest_control.is_some_and(|node| node.area.contains(place));
        let role = if is_on_control { Role::Caption } else { Role::Text };
        (NodeId::numbered("text", self.nodes.all().len() + self.texts_left_out), role)
    }

    pub fn describe(&mut self, description: Description, area: Rect) -> &mut Node {
        let area = self.canvas.placed(area);
        let node = self.nodes.add(description, area);
        if self.is_in_list {
            (node.shown, node.scrolls) = (area.intersect(self.scroll.viewport), true);
            node.is_touchable &= node.shown.h >= area.h.min(MIN_TOUCH) - 0.001;
        }
        node
    }

    /// Keeps notices off the row above a well.
    pub fn describe_entry_row(&mut self, area: Rect) {
        self.nodes.entry_rows.push(self.canvas.placed(area));
    }

    /// Turns what `draw` makes, nodes too, around the middle of the safe area.
    pub fn upside_down(&mut self, draw: impl FnOnce(&mut Self)) {
        self.is_face_to_face = true;
        self.canvas.turn_around(Some(self.safe.centre()));
        draw(self);
        self.canvas.turn_around(None);
    }

    /// A scrolling list. `fill` cuts its rows off the top of the column that it is given.
    pub fn list(&mut self, viewport: Rect, fill: impl FnOnce(&mut Self, &mut Rect)) {
        self.scroll.viewport = Rect { x: self.safe.x, w: self.safe.w, ..viewport };
        (self.is_in_list, self.canvas.clip) = (true, (viewport.y, viewport.bottom()));
        let top = viewport.y - self.scroll.offset;
        let mut column = Rect { y: top, h: 1e6, ..viewport };
        column.cut_top(4.0);
        fill(self, &mut column);
        self.is_in_list = false;
        self.canvas.unclip();
        let length = column.y - top + 8.0;
        self.scroll.limit = (length - viewport.h).max(0.0);
        self.is_moving |= self.scroll.is_gliding() || self.scroll.offset > self.scroll.limit;
        self.scroll.shift(0.0);
        if self.scroll.can_move() {
            let height = viewport.h * viewport.h / length;
            let y = viewport.y + (viewport.h - height) * self.scroll.offset / self.scroll.limit;
            let thumb = rect(viewport.right() + 5.0, y, 3.0, height).shrink(0.0, 4.0);
            self.canvas.fill(thumb, 2.0, self.theme().dim.fade(0.4));
        }
    }
}
