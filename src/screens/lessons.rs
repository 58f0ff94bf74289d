//! The lessons, the exercises or the openers, each with its position. None is locked.

use super::Opening;
use super::drill::next_drill;
use super::kind::{Card, words_of};
use super::screen::{Actions, Context, Event, Player, Screen, Step};
use crate::geometry::Rect;
use crate::locale::{Line, Text, line};
use crate::rules::fall::Facing;
use crate::rules::{Kind, Mode, Start, Tile, WIDTH};
use crate::ui::view::*;
use crate::ui::{Icon, NodeId, Ui, cell_at, size, snapped_board, space};

/// Of a card's picture. No stack there is higher.
const ROWS: usize = 7;

pub struct Lessons {
    mode: Mode,
    cards: Vec<Card>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(Kind),
    Drills,
}

impl Lessons {
    pub fn new(mode: Mode, player: Player) -> Self {
        Self { mode, cards: words_of(&mode.row().kind).cards(player.records()) }
    }
}

impl Screen for Lessons {
    type Action = Action;

    fn name(&self) -> &'static str {
        "lessons"
    }

    fn view(&self, ui: &mut Ui, actions: &mut Actions<Action>, player: Player) {
        let (row, due) = (self.mode.row(), player.records().drills_due(player.today));
        let status = words_of(&row.kind).status(ui, player, Start::usual(self.mode, 0));
        let is_a_course = row.kind.next().is_some();
        let page = ui.wide_page_with_note(
            ui.say(row.name),
            &status.filter(|_| is_a_course).unwrap_or_default(),
        );
        let drills =
            (due > 0 && is_a_course).then(|| drills(ui, actions.on("drills", Action::Drills), due));
        let next = self.cards.iter().position(|card| card.steps.0 < card.steps.1).unwrap_or(0);
        // A card's least width in letters, and its picture's height. A few cards can be larger than many.
        let (letters, height) = match (ui.is_large(), is_a_course) {
            (true, false) => (18.0, 200.0),
            (false, true) => (7.0, 72.0),
            _ => (9.5, 100.0),
        };
        let cards = self.cards.iter().enumerate().map(|(place, task)| {
            let id = actions.on(NodeId::numbered(row.id, place + 1), Action::Play(task.kind));
            card(ui, id, task, height)
                .outlined_if(place == next && is_a_course)
                .focused_if(id, place == next)
        });
        let cards = grid(page.w, ui.scaled(size::SMALL) * letters, cards);
        let about = (!is_a_course).then(|| note(ui.say(row.about)));
        ui.show(page, column([column([about, drills, Some(cards)]).scrolls()]));
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Step {
        match action {
            Action::Play(kind) => Step::Play(Opening::Fresh(self.mode, kind)),
            Action::Drills => next_drill(context, false).unwrap_or(Step::Stay),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Step {
        if let Event::Uncovered = event {
            *self = Self::new(self.mode, context.player());
        }
        Step::Pass
    }
}

fn drills<'a>(ui: &Ui, id: NodeId, due: usize) -> View<'a> {
    let (name, count) = (ui.say(Text::Drills), ui.language().count(Text::DrillsDue, due as u64));
    let about = text(ui.say(Text::AboutDrills), size::SMALL).dim();
    row([titled(count, about), icon(Icon::Right)])
        .tinted(ui.tile_colour(Tile::I))
        .pressable(id, name, count)
}

fn card<'a>(ui: &Ui, id: NodeId, card: &'a Card, picture_height: f32) -> View<'a> {
    let (name, (done, all)) = (ui.say(card.name), card.steps);
    let steps = drawn(move |ui, area| {
        let row = area.limit(14.0 * all as f32, area.h);
        for step in 0..all {
            let colour = if step < done { ui.theme().good } else { ui.theme().dim.fade(0.3) };
            ui.canvas.fill(row.column(step, all, 3.0), area.h / 2.0, colour);
        }
    });
    let picture = drawn(move |ui, area| draw_position(ui, area, card));
    let value = match done {
        0 => Line::new(),
        _ if done == all => line(ui.say(Text::Passed)),
        _ => ui.say_with(Text::CountOfAll, &[&done, &all]),
    };
    column([
        picture.height(picture_height),
        column([text(name, size::SMALL).centred()]).centred().grows(),
        steps.height(4.0),
    ])
    .gap(space::TIGHT)
    .card()
    .padded(space::TIGHT, space::GAP)
    .pressable(id, name, value)
}

fn draw_position(ui: &mut Ui, area: Rect, card: &Card) {
    if !ui.canvas.shows(area) {
        return;
    }
    let inside = area.grow(-space::TIGHT);
    let cell = (inside.w / WIDTH as f32).min(inside.h / ROWS as f32);
    let board = snapped_board(ui, area.centre(), cell, ROWS);
    ui.canvas.fill(board.grow(3.0), space::GAP, ui.theme().board);

    for (x, y, tile) in card.tiles.filled().filter(|(_, y, _)| *y < ROWS) {
        ui.tile(cell_at(board, x as u8, y as u8), tile);
    }
    let entry = cell_at(board, 4.5, ROWS as f32 - 1.5);
    if let Some(first) = card.piece {
        ui.shape(first.cells(Facing::N).into_iter(), first.tile(), entry.centre(), entry.w);
    }
}
