//! Cards, buttons and rows.

use super::{Colour, Description, Icon, NodeId, Style, Ui, size, space};
use crate::geometry::{Rect, point};
use crate::input::MIN_TOUCH;
use crate::locale::Text;
use crate::progress::StageStars;

const ONE_PANE: f32 = 620.0;
pub const RADIUS: f32 = 18.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The one thing that the player most likely wants.
    Primary,
    /// Outlined in the accent.
    Marked,
    Plain,
}

impl Ui {
    pub fn card(&mut self, area: Rect) {
        self.canvas.fill(area, RADIUS, self.theme().card);
        self.canvas.outline(area, RADIUS, 1.0, self.theme().card_edge);
    }

    /// A pressable surface. Returns the colour for what is written on it.
    pub fn surface(&mut self, description: Description, area: Rect, emphasis: Emphasis) -> Colour {
        let lit = self.control(description, area);
        self.focus_ring(description.id, area);
        self.face(area, emphasis, lit)
    }

    /// A card with a wash of colour from its top.
    pub fn tinted_card(&mut self, area: Rect, tint: Colour) {
        let theme = self.theme();
        let wash = if theme.has_scenery { 0.16 } else { 0.0 };
        let top = if theme.is_dark {
            tint.fade(wash).mix(theme.card, 0.2)
        } else {
            theme.card.mix(tint, wash)
        };
        self.canvas.gradient(area, RADIUS, top, theme.card);
        self.canvas.outline(area, RADIUS, 1.0, theme.card_edge);
    }

    /// Makes part of a card pressable, without giving it a face of its own.
    pub fn bare_surface(&mut self, description: Description, area: Rect) {
        let lit = self.control(description, area);
        self.focus_ring(description.id, area);
        if lit > 0.0 {
            self.canvas.fill(area, RADIUS, self.theme().pressed.fade(0.7 * lit));
        }
    }

    /// A button's face without its touch area.
    pub fn face(&mut self, area: Rect, emphasis: Emphasis, lit: f32) -> Colour {
        let theme = self.theme();
        if emphasis == Emphasis::Primary {
            // It stands on a darker lip, and sinks onto that when it is pressed.
            let sunk = 3.0 * lit;
            let top =
                Rect::from_edges(area.x, area.y + sunk, area.right(), area.bottom() - 3.0 + sunk);
            self.canvas.lower_part(area, RADIUS, 0.5, theme.accent.mix(theme.on_accent, 0.35));
            self.canvas.gradient(
                top,
                RADIUS,
                theme.accent.mix(Colour::WHITE, 0.22 + 0.3 * lit),
                theme.accent,
            );
            return theme.on_accent;
        }
        self.canvas.fill(area, RADIUS, theme.button.mix(theme.pressed, lit));
        self.edge_of_face(area, emphasis)
    }

    /// Like [`Self::face`] but cheaper, for one that isn't primary and has only the sky behind it.
    pub fn face_on_sky(&mut self, area: Rect, emphasis: Emphasis, lit: f32) -> Colour {
        let theme = self.theme();
        self.canvas.plate(area, RADIUS, theme.button.mix(theme.pressed, lit));
        self.edge_of_face(area, emphasis)
    }

    fn edge_of_face(&mut self, area: Rect, emphasis: Emphasis) -> Colour {
        let theme = self.theme();
        if emphasis == Emphasis::Marked {
            self.canvas.outline(area, RADIUS, 1.5, theme.accent_text);
            return theme.accent_text;
        }
        self.canvas.outline(area, RADIUS, 1.0, theme.card_edge);
        theme.text
    }

    pub fn focus_ring(&mut self, id: NodeId, area: Rect) {
        self.nodes.note_focus_ring(id);
        if self.focus == Some(id) {
            // Two rings, so that one shows on any ground.
            self.canvas.outline(area.grow(5.0), RADIUS + 5.0, 2.0, self.theme().sky[0]);
            self.canvas.outline(area.grow(3.5), RADIUS + 3.5, 2.5, self.theme().text);
        }
    }

    pub fn button(&mut self, id: NodeId, area: Rect, label: &str, emphasis: Emphasis) {
        self.described_button(Description::button(id, label), area, label, emphasis);
    }

    /// For a button whose own words say too little away from their surroundings.
    pub fn described_button(
        &mut self,
        description: Description,
        area: Rect,
        words: &str,
        emphasis: Emphasis,
    ) {
        let colour = self.surface(description, area, emphasis);
        self.text(
            area.shrink((area.w * 0.06).min(8.0), 6.0),
            words,
            Style::new(size::BODY, colour),
        );
    }

    /// For where there is little width: its label may take two lines.
    pub fn narrow_button(&mut self, id: NodeId, area: Rect, label: &str, emphasis: Emphasis) {
        let colour = self.surface(Description::button(id, label), area, emphasis);
        self.paragraph(
            area.shrink(4.0, 4.0),
            label,
            Style::new(if area.w < 56.0 { size::TINY } else { size::SMALL }, colour),
        );
    }

    /// Names the present one of a few choices, and goes on to the next. A row of dots says which it is.
    pub fn cycle_button(&mut self, id: NodeId, area: Rect, label: &str, dots: &[bool]) {
        self.surface(Description::button(id, label), area, Emphasis::Plain);
        let (theme, mut inside) = (self.theme(), area.shrink(4.0, 3.0));
        let row = inside.cut_bottom(6.0).limit(8.0 * dots.len() as f32, 6.0);
        for (place, is_present) in dots.iter().enumerate() {
            let colour = if *is_present { theme.accent_text } else { theme.dim.fade(0.5) };
            self.canvas.dot(row.column(place, dots.len(), 0.0).centre(), 2.0, colour);
        }
        let size = if area.w < 56.0 { size::TINY } else { size::SMALL };
        self.paragraph(inside, label, Style::new(size, theme.accent_text));
    }

    pub fn icon_button(&mut self, id: NodeId, area: Rect, icon: Icon, label: &str) {
        self.step_button(id, area, icon, label, "");
    }

    /// An icon's button that also tells a reader the value that it changes.
    pub fn step_button(&mut self, id: NodeId, area: Rect, icon: Icon, label: &str, value: &str) {
        let colour =
            self.surface(Description::button(id, label).with_value(value), area, Emphasis::Plain);
        self.canvas.icon(icon, area.centre(), 22.0, colour);
    }

    /// An icon and a label side by side, or the icon alone where there is no room. It looks faint
    /// while it has nothing to do.
    pub fn tool_button(
        &mut self,
        id: NodeId,
        area: Rect,
        icon: Icon,
        label: &str,
        is_useful: bool,
    ) {
        let colour = self
            .surface(Description::button(id, label).disabled_if(!is_useful), area, Emphasis::Plain)
            .fade(if is_useful { 1.0 } else { 0.35 });
        let width = self.text_width(label, size::BODY).min(area.w - 44.0);
        if width < 0.7 * self.text_width(label, size::BODY) {
            return self.canvas.icon(icon, area.centre(), 22.0, colour);
        }
        let mut content = area.limit(width + 28.0, area.h - 12.0);
        self.canvas.icon(icon, content.cut_left(20.0).centre(), 20.0, colour);
        self.text(content, label, Style::new(size::BODY, colour).right());
    }

    /// A page's Back button and title. Returns the room below, which a wide screen doesn't stretch.
    pub fn page(&mut self, title: &str) -> Rect {
        self.page_with_note(title, "")
    }

    /// The same, with a few words at the header's right.
    pub fn page_with_note(&mut self, title: &str, note: &str) -> Rect {
        self.page_up_to(ONE_PANE, title, note)
    }

    /// The same for a page that has two panes where there is room.
    pub fn wide_page(&mut self, title: &str) -> Rect {
        self.wide_page_with_note(title, "")
    }

    /// The same, with a few words at the header's right.
    pub fn wide_page_with_note(&mut self, title: &str, note: &str) -> Rect {
        self.page_up_to(if self.has_two_panes() { 1.7 * ONE_PANE } else { ONE_PANE }, title, note)
    }

    fn page_up_to(&mut self, widest: f32, title: &str, note: &str) -> Rect {
        self.hide_skyline();
        let mut page = self.safe.shrink(space::MARGIN, 0.0).limit(widest, f32::MAX);
        let mut header = page.cut_top(MIN_TOUCH + 14.0).shrink(0.0, 7.0);
        let back = header.cut_left(MIN_TOUCH);
        self.bare_surface(Description::button(NodeId::BACK, self.say(Text::Back)), back);
        self.canvas.icon(Icon::Left, back.centre(), 24.0, self.theme().text);
        header.cut_left(4.0);
        if !note.is_empty() {
            let area = Rect { x: header.x + header.w * 0.55, w: header.w * 0.45, ..header };
            let width =
                self.text(area, note, Style::new(size::BODY, self.theme().accent_text).right());
            header.cut_right(width + 8.0);
        }
        self.read_as_heading(|ui| {
            ui.text(header, title, Style::new(size::TITLE, ui.theme().text).left())
        });
        page
    }

    /// A pressable row of a list, which is quieter than a button.
    pub fn list_row(&mut self, description: Description, row: Rect) -> Colour {
        self.card(row);
        self.bare_surface(description, row);
        self.theme().text
    }

    pub fn switch_row(&mut self, id: NodeId, row: Rect, label: &str, is_on: bool) {
        let description = Description::switch(id, label, is_on, self.language());
        let colour = self.list_row(description, row);
        let mut content = row.shrink(space::MARGIN, 6.0);
        let track = content.cut_right(48.0).limit(48.0, 28.0);
        content.cut_right(8.0);
        self.text(content.shrink(0.0, 2.0), label, Style::new(size::BODY, colour).left());
        self.switch_track(id, track, is_on);
    }

    /// A switch's track, with its knob on the way to where it belongs.
    pub fn switch_track(&mut self, id: NodeId, track: Rect, is_on: bool) {
        let (theme, slid, radius) = (self.theme(), self.fade_of(id), track.h / 2.0);
        let on = if is_on { slid } else { 1.0 - slid };
        self.canvas.fill(track, radius, theme.dim.fade(0.35).mix(theme.accent, on));
        let knob = point(track.x + radius + (track.w - track.h) * on, track.centre().y);
        self.canvas.dot(knob, radius * 0.71, theme.dim.mix(theme.on_accent, on));
    }

    /// A label with the present choice, or with an arrow if it leads to another page.
    pub fn choice_row(&mut self, id: NodeId, row: Rect, label: &str, choice: Option<&str>) {
        let description = Description::button(id, label).with_value(choice.unwrap_or_default());
        let colour = self.list_row(description, row);
        let mut content = row.shrink(space::MARGIN, 8.0);
        let style = Style::new(size::BODY, self.theme().accent_text).right();
        match choice {
            Some(choice) => {
                let room = Rect { x: content.x + content.w * 0.42, w: content.w * 0.58, ..content };
                let width = self.text(room, choice, style);
                content.cut_right(width + 8.0);
            }
            None => self.canvas.icon(
                Icon::Right,
                content.cut_right(20.0).centre(),
                16.0,
                self.theme().dim,
            ),
        }
        self.text(content, label, Style::new(size::BODY, colour).left());
    }

    /// A label and a value, with buttons that lower and raise it.
    pub fn stepper_row(&mut self, [less, more]: [NodeId; 2], row: Rect, label: &str, value: &str) {
        let theme = self.theme();
        self.card(row);
        let mut content = row;
        let side = MIN_TOUCH + 4.0;
        let raise = content.cut_right(side);
        let shown = content.cut_right((row.w * 0.22).min(110.0)).shrink(4.0, 8.0);
        for (id, area, icon, verb) in [
            (less, content.cut_right(side), Icon::Minus, Text::Lower),
            (more, raise, Icon::Plus, Text::Raise),
        ] {
            self.step_button(id, area, icon, &self.say_with(verb, &[&label]), value);
        }
        content.cut_left(space::MARGIN);
        content.cut_right(4.0);
        // The buttons say both.
        self.leave_unread(|ui| {
            let style = Style::new(size::BODY, theme.accent_text);
            // A second line is better than one that is too small to read.
            if ui.width_of(value) * size::TINY <= shown.w {
                ui.text(shown, value, style);
            } else {
                ui.paragraph(shown, value, style);
            }
            ui.paragraph(
                content.shrink(0.0, 3.0),
                label,
                Style::new(size::BODY, theme.text).left(),
            );
        });
    }

    /// A large figure with its dim label above it, or below it.
    pub fn figure(&mut self, area: Rect, label: &str, value: &str, label_above: bool) {
        let theme = self.theme();
        let mut area = area.limit(area.w, self.scaled(20.0) + self.scaled(25.0));
        let label_height = area.h * 0.42;
        let label_area =
            if label_above { area.cut_top(label_height) } else { area.cut_bottom(label_height) };
        self.with_text_up_to(12.0, (area.w / 5.0).max(12.0), |ui| {
            ui.read_together(|ui| {
                ui.text(label_area, label, Style::new(size::TINY, theme.dim));
                ui.text(area, value, Style::new(size::TITLE, theme.text));
            });
        });
    }

    /// Three stars. Those that needed help are hollow.
    pub fn stars(&mut self, area: Rect, earned: StageStars) {
        let theme = self.theme();
        let (area, gold) = (
            area.limit(area.h * 3.3, area.h.min(area.w / 3.0)),
            theme.accent.mix(theme.accent_text, 0.3),
        );
        self.say_of_picture(area, |ui| {
            ui.say_with(Text::StarsEarned, &[&earned.in_all]).to_string()
        });
        for star in 0..3 {
            let (icon, colour) = match star {
                _ if star < earned.unaided => (Icon::Star, gold),
                _ if star < earned.in_all => (Icon::HollowStar, gold),
                _ => (Icon::Star, theme.dim.fade(0.3)),
            };
            self.canvas.icon(icon, area.column(star, 3, 0.0).centre(), area.h, colour);
        }
    }
}
