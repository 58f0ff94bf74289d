//! What the coach marks on a board and says about it, for reviews and for drills.

use super::coaching::{praise_words, reason_words};
use super::fall::mark_piece;
use crate::geometry::Rect;
use crate::locale::Text;
use crate::rules::fall::Piece;
use crate::session::{FallFinding, Finding};
use crate::ui::view::{View, drawn};
use crate::ui::{Colour, Style, Ui, cell_at, size};

/// The move, the better one, and a ring on each cell that the words are about.
pub fn mark_finding(ui: &mut Ui, board: Rect, finding: FallFinding) {
    let theme = ui.theme();
    match finding {
        FallFinding::Mistake { played, better, .. } => {
            for (x, y) in played.cells() {
                ui.ghost_tile(cell_at(board, x, y), theme.danger);
                ui.cross(cell_at(board, x, y), theme.danger);
            }
            mark_piece(ui, board, better, theme.good);
        }
        FallFinding::Highlight { played, .. } => mark_piece(ui, board, played, theme.good),
    }
    ring_cells(ui, board, finding);
}

pub fn ring_cells(ui: &mut Ui, board: Rect, finding: FallFinding) {
    for (x, y) in ringed_cells(finding) {
        draw_ring(ui, cell_at(board, x, y));
    }
}

/// Goes before a finding's words, to say that the rings on the board are about them.
pub fn ring_key<'a>(finding: FallFinding) -> Option<View<'a>> {
    ringed_cells(finding).next().map(|_| drawn(draw_ring).width(20.0).height(20.0))
}

fn ringed_cells(finding: FallFinding) -> impl Iterator<Item = (i8, i8)> {
    let (cells, pieces) = match finding {
        FallFinding::Mistake { played, better, cells, .. } => (cells, [played, better]),
        FallFinding::Highlight { played, cells, .. } => (cells, [played; 2]),
    };
    // Where they are just one of the pieces, that is marked already.
    let is_a_piece = pieces.iter().any(|piece| cells.iter().eq(piece.sorted_cells()));
    cells.iter().filter(move |_| !is_a_piece)
}

fn draw_ring(ui: &mut Ui, cell: Rect) {
    let accent = ui.theme().accent;
    ui.canvas.fill(cell.grow(-cell.w * 0.06), cell.w / 2.0, accent.fade(0.25));
    ui.canvas.outline(cell.grow(-cell.w * 0.14), cell.w / 2.0, cell.w * 0.1, accent);
}

pub fn finding_words(finding: FallFinding) -> Text {
    match finding {
        FallFinding::Mistake { reason, .. } => reason_words(reason),
        FallFinding::Highlight { praise, .. } => praise_words(praise),
    }
}

/// Says what the cross and the dot stand for.
pub fn draw_key(ui: &mut Ui, mut area: Rect, in_play: Option<Piece>, finding: &Finding) {
    let needs_hold = matches!(finding, Finding::Fall(FallFinding::Mistake { better, .. }) if in_play.is_some_and(|piece| piece.kind != better.kind));
    let theme = ui.theme();
    draw_swatch(ui, area.cut_left(area.w * 0.45), Text::YourMove, theme.danger);
    draw_swatch(
        ui,
        area,
        if needs_hold { Text::BetterWithHold } else { Text::BetterMove },
        theme.good,
    );
}

pub fn draw_swatch(ui: &mut Ui, mut area: Rect, text: Text, colour: Colour) {
    let swatch = area.cut_left(20.0).cut_left(16.0).limit(16.0, 16.0);
    ui.ghost_tile(swatch, colour);
    match text {
        Text::YourMove => ui.cross(swatch, colour),
        _ => ui.canvas.dot(swatch.centre(), 2.0, colour),
    }
    ui.leave_unread(|ui| ui.text(area, ui.say(text), Style::new(size::SMALL, colour).left()));
}
