//! What scripts can't show: frames that stall, late events, the effects for the host, and allocations.

use super::*;
use crate::host::{Display, Event, Haptic, System};
use crate::input::Key;
use crate::rules::{Mode, Start, State};
use crate::script::Runner;
use crate::store::MemoryStorage;
use crate::time::{Date, SECOND};

const FRAME: Micros = SECOND / 120;

fn app_in(mode: Mode) -> App {
    app_of_width(1080.0, mode)
}

fn app_of_width(width: f32, mode: Mode) -> App {
    let mut app = App::new(Launch {
        storage: Box::new(MemoryStorage::default()),
        second_copy: false,
        display: Display { width, height: 2400.0, density: 2.625, insets: [0.0; 4] },
        system: System::default(),
        today: Date::default(),
        now: 0,
        entropy: 0,
        policy_address: None,
    });
    app.start_at_once(Start::usual(mode, 1));
    app
}

fn state(app: &mut App) -> State {
    app.shown_game().unwrap().state
}

fn send(app: &mut App, time: Micros, input: Input) -> Vec<Effect> {
    app.handle(Event { time, input });
    app.effects().collect()
}

#[test]
fn a_gap_of_over_half_a_second_between_frames_pauses_timed_play_where_it_was() {
    let mut app = app_in(Mode::Classic);
    app.build_frame(LONGEST_GAP);
    assert_eq!(app.screen().name(), "play");
    app.build_frame(2 * LONGEST_GAP + 1);
    assert_eq!((app.screen().name(), state(&mut app).time()), ("pause", LONGEST_GAP));
    let mut fit = app_in(Mode::FitStandard);
    fit.build_frame(60 * SECOND);
    assert_eq!(fit.screen().name(), "play");
}

#[test]
fn a_stroke_that_meets_an_automatic_pause_presses_nothing_on_it() {
    let mut paused = app_in(Mode::Marathon);
    send(&mut paused, 0, Input::Back);
    paused.lay_out();
    let ui = &paused.world.ui;
    let restart = ui.nodes.control("restart".into()).unwrap().area.centre() * ui.canvas.density;
    let mut app = app_in(Mode::Marathon);
    for (time, screen) in
        [(SECOND, "pause"), (SECOND + 300 * MILLISECOND, "pause"), (2 * SECOND, "play")]
    {
        send(&mut app, time, Input::Down(1, restart));
        send(&mut app, time, Input::Up(1));
        assert_eq!(app.screen().name(), screen);
    }
}

#[test]
fn presses_that_arrive_late_and_together_are_debounced_by_their_own_times() {
    let mut app = app_in(Mode::Marathon);
    app.build_frame(200 * MILLISECOND);
    for time in [100, 120, 170] {
        send(&mut app, time * MILLISECOND, Input::KeyDown(Key::Up));
        send(&mut app, time * MILLISECOND, Input::KeyUp(Key::Up));
    }
    let state = state(&mut app);
    let piece = state.fall().unwrap().piece().unwrap();
    assert_eq!(piece.facing, crate::rules::fall::Facing::S);
}

#[test]
fn the_speaker_and_the_play_areas_follow_the_foreground() {
    let mut app = app_in(Mode::Classic);
    app.build_frame(FRAME);
    let effects: Vec<Effect> = app.effects().collect();
    assert!(
        matches!(effects[..], [Effect::Speaker(true), .., Effect::InPlay(Some([left, _]))] if left.x == 0.0 && left.bottom() == 2400.0)
    );
    assert_eq!(
        send(&mut app, FRAME, Input::Background),
        [Effect::Speaker(false), Effect::InPlay(None)]
    );
    assert_eq!(send(&mut app, FRAME, Input::Foreground), [Effect::Speaker(true)]);
    assert_eq!([(); 2].map(|()| send(&mut app, FRAME, Input::Back)), [vec![], vec![Effect::Leave]]);
}

#[test]
fn in_a_duel_face_to_face_the_play_areas_are_at_both_ends() {
    let mut app = app_in(Mode::Duel);
    app.build_frame(FRAME);
    let Some(Effect::InPlay(Some([near, far]))) = app.effects().last() else { panic!() };
    assert!(near.bottom() > 2390.0 && far.y < 10.0 && near.w == far.w, "{near:?} {far:?}");
}

#[test]
fn the_far_half_of_a_duel_is_the_near_one_turned_around() {
    let mut app = app_in(Mode::Duel);
    let quads = app.picture().quads;
    // A glyph's or an icon's first corner, with its place in the atlas.
    let sprites = quads.iter().map(|quad| quad[0]).filter(|corner| corner.stroke < 0.0);
    let (near, far): (Vec<_>, Vec<_>) = sprites.partition(|corner| corner.position[1] > 1200.0);
    let is_turned = |(near, far): (&crate::ui::Vertex, &crate::ui::Vertex)| {
        near.local == far.local
            && [1080.0 - near.position[0], 2400.0 - near.position[1]] == far.position
    };
    let others = near.iter().zip(&far).filter(|pair| !is_turned(*pair)).count();
    assert!(near.len() > 20 && near.len() == far.len());
    assert_eq!(others, 1, "only the players' numbers differ");
}

#[test]
fn a_missing_sound_device_is_told_and_the_game_goes_on() {
    let mut app = app_in(Mode::Classic);
    send(&mut app, FRAME, Input::SoundFailed);
    assert!(app.world.notices.shown().unwrap().contains("sound") && app.screen().name() == "play");
}

#[test]
fn a_warning_that_would_cover_a_duel_waits_for_the_pause() {
    let mut app = app_of_width(904.0, Mode::Duel);
    app.world.notices.warn(crate::locale::line("Speicherplatzmangel verhindert das Sichern"), 0);
    for tenth in 1..=100 {
        app.build_frame(tenth * SECOND / 10);
        assert_eq!(app.world.notices.area(), None);
    }
    send(&mut app, 10 * SECOND, Input::Back);
    for (seconds, is_shown) in [(10, true), (15, true), (17, false)] {
        app.build_frame(seconds * SECOND);
        assert_eq!(app.world.notices.area().is_some(), is_shown, "at {seconds} s");
    }
}

#[test]
fn a_copy_is_told_of_only_as_the_clipboard_answers() {
    for (copied, words) in [(true, "Backup copied"), (false, "nothing was copied")] {
        let mut app = app_in(Mode::Classic);
        for id in ["pause", "settings", "copy_backup"] {
            app.lay_out();
            app.press(id.into());
        }
        assert_eq!(app.world.notices.shown(), None);
        send(&mut app, FRAME, Input::Copied(copied));
        assert!(app.world.notices.shown().unwrap().contains(words));
    }
}

#[test]
fn no_size_of_window_causes_a_panic_or_a_position_that_is_not_a_number() {
    let sides = [0.0, 1.0, 50.0, 400.0, 1e9, f32::NAN];
    for mode in [Mode::Classic, Mode::Versus, Mode::Duel, Mode::FitBoxes, Mode::FitPuzzle] {
        let mut app = app_in(mode);
        for (width, height) in
            sides.into_iter().flat_map(|width| sides.map(|height| (width, height)))
        {
            for density in [0.0, 3.0, f32::INFINITY] {
                send(
                    &mut app,
                    0,
                    Input::Display(Display {
                        width,
                        height,
                        density,
                        insets: [width, -1.0, height, f32::NAN],
                    }),
                );
                assert!(
                    app.picture()
                        .quads
                        .iter()
                        .flatten()
                        .all(|vertex| vertex.position.iter().all(|at| at.is_finite()))
                );
            }
        }
    }
}

#[test]
fn a_steady_frame_of_a_game_makes_no_allocation() {
    let lost = "start classic 1\nwait 200000";
    let scenes = [
        "start classic 1\nautoplay 12\nwait 2000\ndown 1 left",
        "start sprint 1\nautoplay 12\nwait 2000\ndown 1 right",
        "start versus 1 5\nwait 2000",
        "start duel 1 3\nautoplay 9\ntap hard_drop_2\nwait 2000\ndown 1 left\ndown 2 right_2",
        "start fit-standard 1\nautoplay 6\nwait 2000\ndown 1 tray0\nmove 1 500,1200",
        &format!("{lost}\ntap replay\nwait 2000"),
        // Between two of the saves of its clock.
        "start fit-rush 1\nautoplay 6\nwait 4500\ntap tray0\ntap 500,1000",
        "start sprint 1 20\nautoplay 99\nstart sprint 2 20\nautoplay 12\nwait 2000",
        "start fit-puzzle 1 7\nwait 2000",
    ];
    for scene in scenes {
        let mut runner = Runner::new();
        runner.run(format!("{scene}\nwait 300").as_bytes(), &mut std::io::sink()).unwrap();
        let app = &mut runner.phone.app;
        let allocations = allocation_counter::measure(|| {
            for _ in 0..240 {
                app.build_frame(app.world.now + FRAME);
                app.effects().for_each(drop);
            }
        });
        assert_eq!(allocations.count_total, 0, "{scene}");
    }
}

#[test]
fn a_stack_that_nears_the_top_is_felt_before_the_game_ends() {
    let mut app = app_in(Mode::Marathon);
    let is_warning = |effect: Effect| matches!(effect, Effect::Haptic(Haptic::Warning, _));
    let height_at_warning = (1..).find_map(|frame| {
        app.build_frame(frame * SECOND / 4);
        let state = state(&mut app);
        assert_eq!(state.outcome(), None);
        app.effects().any(is_warning).then(|| state.fall().unwrap().board().height())
    });
    assert!(matches!(height_at_warning, Some(16..=18)), "{height_at_warning:?}");
}
