//! A position in which the player once went wrong, to be played again. One lock is the answer.

use super::fall::{
    FallField, Fittings, Scene, arrange, button_space, draw_buttons, draw_panels, draw_well,
};
use super::goal::Stakes;
use super::header::Needs;
use super::kind::spacing_words;
use super::remark::{draw_key, finding_words, mark_finding, ring_key};
use super::screen::{
    Actions, Activity, Context, Event, Opening, Page, Player, Screen, ShownGame, Step,
};
use super::starting::workout_exercise;
use super::task::draw_task;
use super::words_of;
use crate::audio::Sound;
use crate::bot::fall::{Cells, Drill, Grade, Grading, NODES_PER_FRAME, Praise};
use crate::fx::FallEffects;
use crate::input::Key;
use crate::locale::{Line, Text, joined, line};
use crate::progress::{DueDrill, Fact, Origin, Spacing, fingerprint};
use crate::rules::fall::{self, Piece, Round};
use crate::rules::{Mode, State};
use crate::session::{FallFinding, Finding, Live, NewGame, Session};
use crate::settings::{Scheme, Settings};
use crate::time::{MILLISECOND, Micros};
use crate::ui::view::*;
use crate::ui::{Emphasis, Icon, NodeId, Ui, cell_at, size, space};

/// The verdict waits this long after the lock, for the drop to be seen and the thumbs to stop.
const VERDICT_DELAY: Micros = 500 * MILLISECOND;

pub struct DrillScreen {
    drill: Drill,
    /// The position before the try.
    round: Round,
    field: FallField,
    phase: Phase,
    /// Only the first try counts towards the drill's return.
    is_retry: bool,
    is_in_workout: bool,
    /// The one that the mistake was made in.
    mode: Option<Mode>,
}

enum Phase {
    Trying,
    Judging { played: Piece, grading: Grading, until: Micros },
    Judged { finding: FallFinding, spacing: Option<Spacing> },
}

#[derive(Clone, Copy)]
pub enum Action {
    TryAgain,
    Next,
    Dismiss,
    Leave,
}

/// `None` if no drill is due. In a workout, exercises follow the last one.
pub fn next_drill(context: &Context, is_in_workout: bool) -> Option<Step> {
    Some(match context.player().records().next_drill(context.today)? {
        DueDrill::Fall(drill) => {
            Step::push(DrillScreen { is_in_workout, ..DrillScreen::new(drill.clone(), context) })
        }
        DueDrill::Fit(game) => {
            Step::Play(Opening::Ready(NewGame { state: State::Fit(game), origin: Origin::Own }))
        }
    })
}

impl DrillScreen {
    fn new(drill: Drill, context: &Context) -> Self {
        let mode = context.player().records().mode_of(&drill);
        let round = Round::alone(drill.game());
        let mut field = FallField::new(Session::unsaved(round.clone()));
        field.session.run_from(context.now);
        Self {
            drill,
            round,
            field,
            phase: Phase::Trying,
            is_retry: false,
            is_in_workout: false,
            mode,
        }
    }

    fn goes_on_to_exercises(&self, player: Player) -> bool {
        self.is_in_workout && player.records().has_workout_left(player.today)
    }

    fn go_on(&self, context: &Context) -> Step {
        let exercise = || {
            self.goes_on_to_exercises(context.player())
                .then(|| Step::Play(workout_exercise(context.player())))
        };
        match next_drill(context, self.is_in_workout).or_else(exercise) {
            Some(Step::Push(page)) => Step::Replace(page),
            step => step.unwrap_or(Step::Press(NodeId::BACK)),
        }
    }

    fn play(&mut self, event: Event, context: &mut Context) -> Step {
        let step = match event {
            Event::KeyDown(Key::Escape, _) => Step::Pass,
            Event::TimePassed { .. } => {
                self.field.advance(context);
                Step::Stay
            }
            _ => self.field.handle(event, context.settings().controls == Scheme::Gestures, context),
        };
        let lock = self.field.session.game.events().fall.iter().find_map(|event| match *event {
            fall::Event::Locked(piece, _, lock) => Some((piece, lock.spin)),
            _ => None,
        });
        self.field.show_events(context);
        if let Some((played, spin)) = lock {
            self.field.session.pause();
            let grading = self.drill.grade(played, spin);
            self.phase = Phase::Judging { played, grading, until: context.now + VERDICT_DELAY };
        }
        step
    }

    fn judge(&mut self, context: &mut Context) -> Step {
        let Phase::Judging { played, ref mut grading, until } = self.phase else {
            return Step::Pass;
        };
        let Some(grade) = grading.think(4 * NODES_PER_FRAME).filter(|_| context.now >= until)
        else {
            return Step::Stay;
        };
        let (is_right, today) = (grade == Grade::Right, context.today);
        let finding = match grade {
            Grade::Right => {
                FallFinding::Highlight { played, praise: Praise::CleanFit, cells: Cells::default() }
            }
            Grade::Wrong { reason, cells } => FallFinding::Mistake {
                played,
                better: self.drill.answer().piece,
                reason,
                cells,
                cost: 0,
            },
        };
        let spacing = (!self.is_retry).then(|| {
            context.note([context.player().records().answer_fact(&self.drill, is_right, today)]);
            context.player().records().spacing_of(fingerprint(&self.drill))
        });
        context.feedback().sound(if is_right { Sound::Win } else { Sound::Refuse });
        self.phase = Phase::Judged { finding, spacing: spacing.flatten() };
        self.field.effects = FallEffects::new(&self.round.player);
        Step::Renew
    }

    fn draw_play(&self, ui: &mut Ui, settings: &Settings) {
        ui.wants_direct_touch = true;
        let (game, space) =
            (&self.field.session.game, button_space(ui, self.field.rules(), settings));
        let [reserved, faces] = settings.buttons(&space);
        let (needs, fittings) =
            (Needs { slots: 0, has_tip: true }, Fittings { has_tools: false, has_restart: false });
        let (scene, header, _) = arrange(ui, &space, &reserved, &game.round, needs, fittings);
        ui.icon_button(NodeId::BACK, header.pause, Icon::Left, ui.say(Text::Back));
        let task = words_of(&self.field.session.start.kind).task();
        let words = [self.mode.map(|mode| mode.row().name), task]
            .into_iter()
            .flatten()
            .map(|text| line(ui.say(text)));
        draw_task(ui, header.tip, &words.reduce(joined).unwrap_or_default());
        self.field.draw(ui, &scene, Stakes::default(), settings);
        if matches!(self.phase, Phase::Trying) {
            for (x, y) in self.drill.mistake().cells() {
                ui.cross(cell_at(scene.board, x, y), ui.theme().danger);
            }
        }
        draw_buttons(ui, game, &faces, &space, &[scene.board, header.pause, header.tip]);
    }

    fn draw_verdict(
        &self,
        ui: &mut Ui,
        actions: &mut Actions<Action>,
        finding: FallFinding,
        words: Line,
        has_more: bool,
    ) {
        let is_right = matches!(finding, FallFinding::Highlight { .. });
        let page = ui.wide_page_with_note(
            ui.say(Text::Drills),
            self.mode.map_or("", |mode| ui.say(mode.row().name)),
        );
        let board = drawn(move |ui, area| {
            let scene = Scene::arrange(ui, area, &self.round);
            draw_panels(ui, &scene, self.field.session.start, &self.round, None);
            draw_well(ui, scene.board, &self.round.player, &self.field.effects, false);
            mark_finding(ui, scene.board, finding);
        });
        let words = text(words, size::HEADING).centred().read_aloud();
        let key = drawn(move |ui, area| {
            draw_key(
                ui,
                area.limit(280.0, area.h),
                self.round.player.piece(),
                &Finding::Fall(finding),
            );
        });
        let again = button(
            actions.on("restart", Action::TryAgain),
            ui.say(Text::TryAgain),
            Emphasis::Plain,
        );
        let (id, label) = match has_more {
            true => (actions.on("next_drill", Action::Next), Text::NextDrill),
            false => (actions.on("done", Action::Leave), Text::Done),
        };
        let next = button(id, ui.say(label), Emphasis::Primary);
        let verdict = column([
            Some(match is_right {
                true => words.coloured(|theme| theme.good),
                false => row([ring_key(finding), Some(words.shrinks())]).centred(),
            }),
            (!is_right && !ui.safe.is_cramped()).then(|| key.height(18.0)),
            Some(row([(!is_right).then(|| again.fills()), Some(next.fills())])),
            (!is_right).then(|| {
                button(
                    actions.on("meant", Action::Dismiss),
                    ui.say(Text::IMeantThat),
                    Emphasis::Plain,
                )
            }),
        ]);
        let whole = match ui.safe.is_wide() {
            true => row([board.fills(), verdict.centred().fills()]).stretched(),
            false => column([board.grows(), verdict]),
        };
        ui.with_text_up_to(size::BODY, size::HEADING, |ui| ui.show(page, whole.above(space::GAP)));
    }
}

impl Screen for DrillScreen {
    type Action = Action;
    const BELONGS_TO_A_GAME: bool = true;

    fn name(&self) -> &'static str {
        "drill"
    }

    fn view(&self, ui: &mut Ui, actions: &mut Actions<Action>, player: Player) {
        ui.name_screen(ui.say(Text::Drills));
        let Phase::Judged { finding, spacing } = self.phase else {
            return self.draw_play(ui, player.settings());
        };
        let words = match finding {
            FallFinding::Mistake { .. } => line(ui.say(finding_words(finding))),
            FallFinding::Highlight { .. } => spacing_words(ui.language(), spacing),
        };
        let has_more =
            player.records().drills_due(player.today) > 0 || self.goes_on_to_exercises(player);
        self.draw_verdict(ui, actions, finding, words, has_more);
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Step {
        match action {
            Action::TryAgain => {
                let again = Self {
                    is_retry: true,
                    is_in_workout: self.is_in_workout,
                    ..Self::new(self.drill.clone(), context)
                };
                Step::Replace(Page::new(again))
            }
            Action::Next => self.go_on(context),
            Action::Dismiss => {
                context.note([Fact::Meant(self.drill.move_id())]);
                self.go_on(context)
            }
            Action::Leave => Step::Press(NodeId::BACK),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Step {
        match (&self.phase, event) {
            (Phase::Trying, Event::Background) => {
                Live::let_go(&mut self.field.session);
                Step::Stay
            }
            (Phase::Trying, _) => self.play(event, context),
            (Phase::Judging { .. }, Event::Frame) => self.judge(context),
            _ => Step::Pass,
        }
    }

    fn activity(&self, now: Micros) -> Activity {
        let is_trying = matches!(self.phase, Phase::Trying);
        let is_busy = matches!(self.phase, Phase::Judging { .. }) || self.field.clock_runs(now);
        Activity { is_in_play: is_trying, is_busy, ..Activity::default() }
    }

    fn shown_game(&self, _: &Context) -> Option<ShownGame> {
        Some(match self.phase {
            Phase::Judged { finding, .. } => {
                let reason = Finding::Fall(finding).reason_name();
                let marks = matches!(finding, FallFinding::Mistake { .. }).then_some((1, reason));
                ShownGame {
                    review: Some(marks.into_iter().collect()),
                    ..ShownGame::of(State::Fall(Box::new(self.round.clone())))
                }
            }
            _ => ShownGame::of(self.field.session.game.state()),
        })
    }
}
