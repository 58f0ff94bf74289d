//! The well: the stack, the piece in play, and the light of all that happens there.

use super::scene::PADDING;
use crate::fx::{FallEffects, moving};
use crate::geometry::{Rect, rect};
use crate::locale::Text;
use crate::rules::WIDTH;
use crate::rules::fall::{FallGame, HEIGHT, Piece, VISIBLE_HEIGHT};
use crate::ui::{Colour, NodeId, Style, Ui, cell_at, ease_out, size};

/// Tiles are drawn up to this many rows above the well.
const ROWS_ABOVE: usize = 2;

pub fn draw_well(
    ui: &mut Ui,
    board: Rect,
    game: &FallGame,
    effects: &FallEffects,
    shows_ghost: bool,
) {
    ui.picture(NodeId::BOARD, board, ui.say(Text::Board));
    draw_unnamed_well(ui, board, game, effects, shows_ghost);
}

/// The caller gives it its node.
pub fn draw_unnamed_well(
    ui: &mut Ui,
    board: Rect,
    game: &FallGame,
    effects: &FallEffects,
    shows_ghost: bool,
) {
    let theme = ui.theme();
    if game.rules().enters_above_well() {
        ui.describe_entry_row(Rect { w: board.w, ..cell_at(board, 0u8, VISIBLE_HEIGHT as u8) });
    }
    effects.shift_sky(ui, game);
    let at_rest = ui.canvas.offset;
    let recoil = effects.recoil(ui);
    ui.canvas.offset = at_rest + recoil;
    ui.well(board, PADDING);
    effects.draw_edge(ui, board, PADDING, game);
    ui.keep(board, "dots", |ui| {
        for (x, y) in (1..WIDTH as u8).flat_map(|x| (1..VISIBLE_HEIGHT as u8).map(move |y| (x, y)))
        {
            ui.canvas.dot(cell_at(board, x, y).at(0.0, 1.0), 0.8, theme.board_edge.fade(0.45));
        }
    });
    if let Some(((from, to), share)) = moving(ui, &effects.hard_drop, 260) {
        beam(ui, board, from, to, 0.6 * (1.0 - share).powi(2));
    }
    if let Some(piece) = game.piece().filter(|_| shows_ghost) {
        let landing = game.board().landing(piece);
        beam(ui, board, piece, landing, 0.11);
        for (x, y) in landing.cells() {
            ui.ghost_tile(cell_at(board, x, y), ui.tile_colour(piece.kind.tile()).fade(0.85));
        }
    }
    // The top of the well is Fall's sky, behind the pieces.
    let sky = { board }.cut_top(board.h * 0.4);
    effects.board.sky.draw_rockets(ui, sky, board);
    effects.board.sky.draw_bursts(ui, sky);
    draw_stack(ui, board, game, effects);
    if let Some(piece) = game.piece() {
        // A landed piece brightens as its lock nears.
        let delay = game.rules().lock_delay as f32;
        let light =
            game.time_to_lock().map_or(0.0, |left| 0.4 * (1.0 - left as f32 / delay).max(0.0));
        let cells = piece.cells().map(|(x, y)| cell_at(board, x, y));
        for cell in cells {
            ui.tile_glow(cell, piece.kind.tile(), 0.55);
        }
        for cell in cells {
            ui.lit_tile(cell, piece.kind.tile(), light);
        }
    }
    draw_incoming(ui, board, game.incoming());
    if game.incoming() > 0 && board.w > 140.0 {
        let words = ui.language().count(Text::RowsComing, game.incoming().into());
        let above_stack =
            game.board().height().max(game.incoming() as usize).min(VISIBLE_HEIGHT - 4);
        let row = Rect { w: board.w * 0.5, ..cell_at(board, 0u8, above_stack as u8) };
        ui.leave_unread(|ui| {
            ui.text(row.shrink(4.0, 0.0), &words, Style::new(size::TINY, theme.danger).left())
        });
    }
    ui.canvas.offset = at_rest;
    effects.draw(ui, board, game);
}

/// Outlines a placement that a hint or the coach points to.
pub fn mark_piece(ui: &mut Ui, board: Rect, piece: Piece, colour: Colour) {
    for (x, y) in piece.cells() {
        let cell = cell_at(board, x, y);
        ui.ghost_tile(cell, colour);
        ui.canvas.dot(cell.centre(), cell.w * 0.13, colour);
    }
}

/// The meter of garbage that is about to rise.
pub fn draw_incoming(ui: &mut Ui, board: Rect, rows: u32) {
    if rows > 0 {
        let height = (rows as f32 * board.w / WIDTH as f32).min(board.h);
        let width = (board.w / 45.0).max(2.5);
        let meter = rect(board.x - PADDING - 1.0, board.bottom() - height, width, height);
        let danger = ui.theme().danger;
        ui.canvas.glow(meter.grow(width / 2.0), width, width, danger.fade(0.6));
        ui.canvas.fill(meter, width, danger);
    }
}

/// A shaft of light down each of the piece's columns, brightest at the bottom.
fn beam(ui: &mut Ui, board: Rect, from: Piece, to: Piece, strength: f32) {
    let colour = ui.tile_colour(from.kind.tile());
    let cells = to.cells();
    for (x, y) in cells.into_iter().filter(|(x, y)| !cells.contains(&(*x, y + 1))) {
        let (top, bottom) = (cell_at(board, x, y + from.y - to.y), cell_at(board, x, y));
        let start = top.centre().lerp(bottom.centre(), 0.15);
        let shaft = Rect::from_edges(top.x, start.y.max(board.y), top.right(), bottom.y);
        ui.canvas.gradient(
            shaft,
            0.0,
            colour.fade(0.0),
            colour.mix(Colour::WHITE, strength).fade(strength),
        );
    }
}

fn draw_stack(ui: &mut Ui, board: Rect, game: &FallGame, effects: &FallEffects) {
    let (cleared, fallen) =
        moving(ui, &effects.cleared_rows, 260).map_or((0, 1.0), |(rows, share)| {
            // The rows hang for a moment, and then fall faster and faster.
            (rows, ((share - 0.3) / 0.7).max(0.0).powi(2))
        });
    let sunk = moving(ui, &effects.risen_rows, 160)
        .map_or(0.0, |(rows, share)| rows as f32 * (1.0 - ease_out(share)));
    let landed = moving(ui, &effects.hard_drop, 200).filter(|_| cleared == 0 && sunk == 0.0);
    let old_heights = (0..2 * HEIGHT).filter(|y| *y >= HEIGHT || (cleared >> y) & 1 == 0);
    let draw = |ui: &mut Ui| {
        for ((y, row), old_y) in game
            .tiles()
            .rows()
            .iter()
            .enumerate()
            .zip(old_heights)
            .take(VISIBLE_HEIGHT + ROWS_ABOVE)
        {
            let height = y as f32 + (old_y - y) as f32 * (1.0 - fallen) - sunk;
            for (x, tile) in row.iter().enumerate().filter(|_| height > -0.15) {
                let has_landed =
                    |((_, to), _): &((Piece, Piece), f32)| to.cells().contains(&(x as i8, y as i8));
                let light =
                    landed.filter(has_landed).map_or(0.0, |(_, share)| 0.45 * (1.0 - share));
                if let Some(tile) = &tile {
                    ui.lit_tile(cell_at(board, x as f32, height), *tile, light);
                }
            }
        }
    };
    match cleared == 0 && sunk == 0.0 && landed.is_none() {
        true => ui.keep(board, game.tiles().rows(), draw),
        false => draw(ui),
    }
    effects.draw_flash(ui, board);
}
