//! A task's guide on the board: where the pieces go, and what to press.

use super::presses::{control_of_press, draw_presses, gesture_words, press_name};
use crate::bot::fall::Press;
use crate::geometry::Rect;
use crate::input::{Control, KeyAction};
use crate::locale::{Line, Text, line};
use crate::rules::fall::FallGame;
use crate::screens::keys::keys_of;
use crate::session::{Guide, Refusal};
use crate::settings::{Scheme, Settings};
use crate::ui::{Style, Ui, cell_at, size};
use strum::VariantArray;

/// The words are in these rows, between where a piece enters and the highest stack.
const ROWS: std::ops::Range<i8> = 11..17;

/// `strength` is from 0 to 1.
pub fn draw_outlines(ui: &mut Ui, board: Rect, game: &FallGame, guide: &Guide, strength: f32) {
    for piece in guide.outlines(game) {
        let is_in_play = game.piece().is_some_and(|own| own.kind == piece.kind);
        let colour =
            ui.tile_colour(piece.kind.tile()).fade(strength * if is_in_play { 1.0 } else { 0.6 });
        for (x, y) in piece.cells() {
            let cell = cell_at(board, x, y);
            ui.canvas.fill(cell.grow(-cell.w * 0.08), cell.w / 5.0, colour.fade(0.3));
            ui.canvas.dot(cell.centre(), cell.w * 0.16, colour);
        }
    }
}

/// The button that the guide would have pressed next.
pub fn next_control(game: &FallGame, guide: &Guide, strength: f32) -> Option<Control> {
    let hold = (strength >= 1.0 && guide.wants_hold(game)).then_some(Control::Hold);
    guide.route.first().map(|press| control_of_press(*press)).or(hold)
}

/// The way from here, or why the piece is back at the top. It makes way for a piece that passes.
pub fn draw_advice(
    ui: &mut Ui,
    board: Rect,
    game: &FallGame,
    guide: &Guide,
    settings: &Settings,
    has_keys: bool,
) {
    if game.piece().is_none_or(|piece| piece.lowest() < ROWS.end && piece.highest() >= ROWS.start) {
        return;
    }
    let area =
        cell_at(board, 0u8, ROWS.end - 1).union(cell_at(board, 9u8, ROWS.start)).shrink(4.0, 0.0);
    let theme = ui.theme();
    let say = |ui: &mut Ui, place: Rect, words: &str, colour| {
        ui.paragraph(place, words, Style::new(size::SMALL, colour))
    };
    match (&guide.refusal, guide.route.first()) {
        (Some(Refusal::Wasteful([made, fewest])), _) => {
            let mut area = area;
            let caption = (area.h > 120.0).then(|| area.cut_bottom(area.h / 4.0));
            let route_height = area.h / 2.0;
            for (name, presses, colour) in
                [(Text::You, made, theme.danger), (Text::ShortestRoute, fewest, theme.good)]
            {
                say(ui, area.cut_top(0.4 * route_height), ui.say(name), colour);
                draw_presses(ui, area.cut_top(0.6 * route_height), presses, [colour; 2]);
            }
            if let Some((caption, first)) = caption.zip(fewest.first()) {
                say(ui, caption, &how_to(ui, *first, settings, has_keys), theme.text);
            }
        }
        (Some(Refusal::Astray), None) => say(ui, area, ui.say(Text::OffTheOutline), theme.danger),
        (_, Some(next)) => {
            let mut area = area.limit(area.w, 90.0);
            draw_presses(
                ui,
                area.cut_top(area.h * 0.4),
                &guide.route,
                [theme.accent_text, theme.dim],
            );
            say(ui, area, &how_to(ui, *next, settings, has_keys), theme.text);
        }
        (None, None) => {}
    }
}

/// With the player's own controls.
fn how_to(ui: &Ui, press: Press, settings: &Settings, has_keys: bool) -> Line {
    let (name, control) = (press_name(ui.language(), press), control_of_press(press));
    let key =
        KeyAction::VARIANTS.iter().find(|action| has_keys && action.control() == Some(control));
    let means = match key {
        Some(action) => Some(keys_of(ui, &settings.keys, *action)),
        None if settings.controls == Scheme::Gestures => {
            gesture_words(press, settings.swipes).map(|words| line(ui.say(words)))
        }
        None => None,
    };
    match means {
        Some(means) if key.is_some() => ui.say_with(Text::SpokenAt, &[&name, &means]),
        means => means.unwrap_or(name),
    }
}
