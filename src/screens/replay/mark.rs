//! One of the coach's marks in Fall: the player's next moves beside the coach's, and what each come to.

use super::Action;
use super::controls::draw_scrub_bar;
use crate::bot::fall::{LINE_LENGTH, Move, MoveLine, Upshot};
use crate::geometry::Rect;
use crate::input::MIN_TOUCH;
use crate::locale::{Language, Line, Text, joined, line};
use crate::rules::WIDTH;
use crate::rules::fall::{Facing, FallGame, PieceKind, Spin, VISIBLE_HEIGHT};
use crate::screens::fall::{draw_incoming, presses};
use crate::screens::remark::{finding_words, ring_cells, ring_key};
use crate::screens::screen::Actions;
use crate::session::{Against, Comparison, FallFinding, Viewer};
use crate::time::{MILLISECOND, Micros};
use crate::ui::view::*;
use crate::ui::{Colour, Emphasis, Icon, NodeId, Theme, Ui, cell_at, size, snapped_board, space};

/// A board is cut off above its stack, but has at least this many rows.
const LEAST_ROWS: usize = 10;
const OWN: fn(&Theme) -> Colour = |theme| theme.danger;
const BETTER: fn(&Theme) -> Colour = |theme| theme.good;

pub(super) fn show(
    ui: &mut Ui,
    actions: &mut Actions<Action>,
    viewer: &Viewer,
    finding: FallFinding,
    comparison: &Comparison,
) {
    let (place, count) = viewer.place_among_mistakes();
    let page = ui.wide_page_with_note(
        ui.say(Text::Review),
        &ui.say_with(Text::CountOfAll, &[&place, &count]),
    );
    let piece = ui.say_with(Text::PieceNumber, &[&(viewer.state().pieces() + 1)]);
    let claim = text(joined(piece, ui.say(finding_words(finding))), size::HEADING).read_aloud();
    let claim = row([ring_key(finding), Some(claim.shrinks())]);
    let shown = comparison.own.moves.first().filter(|_| ui.safe.h > 560.0 && ui.safe.w > 340.0);
    let claim =
        column([Some(claim), shown.map(|first| at_hand(ui, &first.game))]).gap(space::TIGHT);
    let rival = comparison.rival.as_ref().map(|rival| {
        let board = drawn(move |ui, area| {
            let frame = ui.fall_thumbnail(area, rival);
            ui.picture(NodeId::new("rival"), frame, ui.say(Text::Versus));
        });
        column([
            text(ui.say(Text::Versus), size::TINY).dim().centred().on_one_line(),
            board.grows_to(page.w / 3.0),
        ])
        .centred()
        .fills_by(0.4)
    });
    let is_split = ui.safe.is_wide() && !ui.safe.is_cramped();
    // Two wells side by side are as high as they are wide together.
    let tallest =
        page.w * if is_split { 0.55 } else { 1.0 } * if rival.is_some() { 0.82 } else { 1.0 };
    let [own, better] = sides(ui, finding, comparison, tallest);
    let boards =
        row([Some(own.fills()), Some(better.fills()), rival]).stretched().at_least(170.0).grows();
    let steps =
        matches!(comparison.against, Against::Coach(_)).then(|| steps(ui, actions, comparison));
    let controls = controls(ui, actions, viewer, matches!(comparison.against, Against::Coach(_)));
    let whole = match is_split {
        true => row([
            column([boards]).fills(),
            column([Some(claim), steps, Some(controls)]).centred().fills(),
        ])
        .gap(space::MARGIN)
        .stretched()
        .grows(),
        false => column([Some(claim), Some(boards), steps, Some(controls)]).grows(),
    };
    ui.with_text_up_to(size::BODY, size::HEADING, |ui| {
        ui.show(page, column([column([whole]).scrolls()]))
    });
}

/// The pieces that the player had to choose from, and those that they could see coming.
fn at_hand<'a>(ui: &Ui, game: &FallGame) -> View<'a> {
    let piece = |kind: PieceKind| {
        drawn(move |ui, area| {
            ui.shape(kind.cells(Facing::N).into_iter(), kind.tile(), area.centre(), area.w / 4.5)
        })
        .width(28.0)
        .height(20.0)
    };
    let label = |words| text(ui.say(words), size::TINY).dim().on_one_line().shrinks();
    let held =
        game.hold().into_iter().flat_map(|kind| [label(Text::HoldLabel), piece(kind), spacer()]);
    let coming =
        game.piece().map(|own| own.kind).into_iter().chain(game.previews()).take(LINE_LENGTH + 1);
    row(Vec::from_iter(held.chain([label(Text::Pieces)]).chain(coming.map(piece))))
        .gap(space::TIGHT)
}

fn sides<'a>(
    ui: &Ui,
    finding: FallFinding,
    comparison: &'a Comparison,
    tallest: f32,
) -> [View<'a>; 2] {
    let (language, own, step) = (ui.language(), &comparison.own, comparison.step);
    let other = if let Against::Coach(line) = &comparison.against { line } else { own };
    let highest = [own, other]
        .into_iter()
        .flat_map(|line| &line.moves)
        .map(|step| step.piece.highest() as usize + 1)
        .chain(own.moves.iter().map(|step| step.game.board().height()));
    let rows = (highest.max().unwrap_or(0) + 2).clamp(LEAST_ROWS, VISIBLE_HEIGHT + 2);
    let side = |name: Text,
                line: &'a MoveLine,
                colour: fn(&Theme) -> Colour,
                outcome: Option<View<'a>>| {
        let board = drawn(move |ui, area| {
            let Some(shown) = line.moves.get(step).or(line.moves.last()) else { return };
            // Spare height shows more of the well.
            let rows = rows.max(((WIDTH as f32 * area.h / area.w) as usize).min(VISIBLE_HEIGHT));
            let board = draw_move(ui, area, rows, shown, colour(ui.theme()));
            if name == Text::You {
                ui.picture(NodeId::BOARD, board, ui.say(Text::Board));
                if step == 0 {
                    ring_cells(ui, board, finding);
                }
            }
        });
        let name = text(ui.say(name), size::SMALL).coloured(colour).centred().on_one_line();
        column([name, board.grows_to(tallest), column([outcome]).centred().at_least(24.0)])
            .centred()
            .gap(space::TIGHT)
            .read_together()
    };
    let said = |words: Line, colour| text(words, size::SMALL).coloured(colour).centred();
    let (name, [one, another]) = match &comparison.against {
        Against::Coach(coach) if !coach.is_complete() => {
            (Text::Coach, [said(upshot_words(language, own), OWN), said(line("…"), BETTER)])
        }
        Against::Coach(coach) => (
            Text::Coach,
            [said(upshot_words(language, own), OWN), said(upshot_words(language, coach), BETTER)],
        ),
        Against::Route([made, fewest]) => {
            (Text::ShortestRoute, [presses(made, OWN), presses(fewest, BETTER)])
        }
        // The move itself was fine, so there is no second board.
        Against::Time(times) => return [side(Text::You, own, OWN, None), time_taken(ui, *times)],
    };
    [side(Text::You, own, OWN, Some(one)), side(name, other, BETTER, Some(another))]
}

fn time_taken<'a>(ui: &Ui, [taken, usual]: [Micros; 2]) -> View<'a> {
    let seconds = |time: Micros, colour| {
        let tenths = ui.language().tenths(time / (100 * MILLISECOND));
        text(ui.say_with(Text::Seconds, &[&tenths]), size::TITLE)
            .coloured(colour)
            .centred()
            .on_one_line()
    };
    let name = |words| text(ui.say(words), size::SMALL).dim().centred();
    let both = [
        column([name(Text::You), seconds(taken, OWN)]),
        column([name(Text::YourUsual), seconds(usual, BETTER)]),
    ];
    column(both.map(|time| time.gap(0.0).read_together())).gap(space::MARGIN).centred()
}

/// The piece is in its place, and the rows that it clears are lit. Returns the board's area.
fn draw_move(ui: &mut Ui, area: Rect, rows: usize, shown: &Move, colour: Colour) -> Rect {
    let inside = area.grow(-space::TIGHT);
    let board = snapped_board(
        ui,
        area.centre(),
        (inside.w / WIDTH as f32).min(inside.h / rows as f32),
        rows,
    );
    ui.canvas.fill(board.grow(3.0), space::GAP, ui.theme().board);
    ui.canvas.outline(board.grow(3.0), space::GAP, 1.5, colour);
    let opacity = ui.canvas.opacity;
    for (x, y, tile) in shown.game.tiles().filled().filter(|(_, y, _)| *y < rows) {
        ui.canvas.opacity = opacity * if shown.cleared >> y & 1 == 1 { 1.0 } else { 0.55 };
        ui.tile(cell_at(board, x as u8, y as u8), tile);
    }
    ui.canvas.opacity = opacity;
    for (x, y) in shown.piece.cells().into_iter().filter(|(_, y)| (*y as usize) < rows) {
        let cell = cell_at(board, x, y);
        ui.tile(cell, shown.piece.kind.tile());
        ui.canvas.outline(cell, cell.w / 4.0, 1.5, ui.theme().text);
    }
    for y in (0..rows as u8).filter(|y| shown.cleared >> y & 1 == 1) {
        ui.canvas.outline(
            Rect { w: board.w, ..cell_at(board, 0u8, y) },
            3.0,
            1.5,
            ui.theme().accent_text,
        );
    }
    draw_incoming(ui, board, shown.game.incoming());
    board
}

/// `T-Spin Double in 2 · 0 holes`, or `0 lines · 2 holes`.
fn upshot_words(language: Language, moves: &MoveLine) -> Line {
    let holes = language.count(Text::HoleCount, moves.holes().into());
    match moves.upshot() {
        Upshot::ToppedOut => line(language.say(Text::GameOver)),
        Upshot::Payoff { lock, at } => {
            let lines = language.say(
                [Text::Single, Text::Double, Text::Triple, Text::Quad]
                    [lock.lines.clamp(1, 4) as usize - 1],
            );
            let name = match lock.spin {
                _ if lock.emptied_board => line(language.say(Text::LessonAllClear)),
                Spin::Full => line(format_args!("{} {lines}", language.say(Text::Spin))),
                _ => line(lines),
            };
            joined(language.say_with(Text::PayoffAtMove, &[&name, &at]), holes)
        }
        Upshot::Plain => joined(language.count(Text::LineCount, moves.lines().into()), holes),
    }
}

fn steps<'a>(ui: &Ui, actions: &mut Actions<Action>, comparison: &Comparison) -> View<'a> {
    let step = |step: usize| {
        let (id, label) = (
            actions.on(NodeId::numbered("step", step + 1), Action::ShowStep(step)),
            ui.say_with(Text::MoveNumber, &[&(step + 1)]),
        );
        let is_shown = step == comparison.step;
        let words = text(label, size::SMALL).centred().on_one_line();
        let face = row([if is_shown { words.accented() } else { words.dim() }])
            .centred()
            .padded(space::TIGHT, 0.0);
        face.over(Ui::card).outlined_if(is_shown).selectable(id, label, "", is_shown).fills()
    };
    let about = (ui.safe.h > 480.0).then(|| {
        text(ui.say_with(Text::AfterAllMoves, &[&LINE_LENGTH]), size::TINY).dim().centred()
    });
    column([about, Some(row(Vec::from_iter((0..LINE_LENGTH).map(step))).gap(space::TIGHT))])
        .gap(space::TIGHT)
}

fn controls<'a>(
    ui: &Ui,
    actions: &mut Actions<Action>,
    viewer: &'a Viewer,
    is_about_the_place: bool,
) -> View<'a> {
    let mut icon = |id: &'static str, action, icon, label| {
        icon_button(actions.on(id, action), icon, ui.say(label))
    };
    let (previous, next) = (
        icon("previous_mark", Action::PreviousMark, Icon::Left, Text::PreviousMistake),
        icon("review", Action::Review, Icon::Right, Text::NextMistake),
    );
    let (play, fumen) = (
        icon("play_pause", Action::PlayOrPause, Icon::Play, Text::PlayReplay),
        icon("copy_fumen", Action::CopyFumen, Icon::Share, Text::CopyPosition),
    );
    let mut button = |id: &'static str, action, label, emphasis| {
        button(actions.on(id, action), ui.say(label), emphasis).fills()
    };
    let has_best = viewer.coach.report().is_some_and(|report| !report.highlights.is_empty());
    let best =
        has_best.then(|| button("best_moves", Action::BestMoves, Text::BestMoves, Emphasis::Plain));
    let again = button(
        "take_over",
        Action::TakeOver,
        if is_about_the_place { Text::TakeOver } else { Text::TryAgain },
        Emphasis::Primary,
    );
    let meant = button("meant", Action::Dismiss, Text::IMeantThat, Emphasis::Plain);
    let course = drawn(move |ui, area| draw_scrub_bar(ui, area, viewer)).height(MIN_TOUCH).fills();
    column([
        (ui.safe.h > 640.0 || ui.is_large()).then(|| row([play, course, fumen])),
        Some(row([Some(again), best])),
        Some(row([previous, meant, next])),
    ])
}
