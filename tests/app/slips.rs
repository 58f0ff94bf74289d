//! Touches that slip, repeat or come late do what they meant, or nothing.

use serde_json::{Value, json};

use crate::layout::{SCREENS, gap};
use crate::phone::{Phone, TOP_OUT, area, centre, says};

/// Two taps on a control's middle, 90 ms apart. Gives the states after each.
fn double_tap(phone: &mut Phone, at: (f64, f64)) -> [Value; 2] {
    let tap = format!("tap {},{}", at.0, at.1);
    [phone.then(&format!("wait 500\n{tap}\nwait 90")), phone.then(&tap)]
}

#[test]
fn wherever_a_double_tap_opens_a_screen_its_second_half_does_nothing_there() {
    let fall = "start marathon 1\nautoplay 5\nback";
    let fit = "start fit-standard 1\nautoplay 2\nback\nback";
    let scenes = [
        (&format!("{fall}\nback\ntap modes_fall")[..], "mode_marathon"),
        (fall, "resume"),
        (fall, "restart"),
        (fit, "play_fit"),
        (fit, "settings"),
        (fit, "records"),
    ];
    for (scene, id) in scenes {
        let [x, y, width, height] = area(&Phone::default().then(scene)["controls"][id]);
        for (across, down) in [0.1, 0.5, 0.9]
            .into_iter()
            .flat_map(|across| [0.1, 0.5, 0.9].map(|down| (across, down)))
        {
            let [first, second] =
                double_tap(&mut Phone::after(scene), (x + width * across, y + height * down));
            assert!(
                first["sounds"] != json!([])
                    && second["sounds"] == json!([])
                    && second["haptics"] == json!([]),
                "{id}"
            );
            assert_eq!(first["screen"], second["screen"], "{id}");
        }
    }
}

#[test]
fn a_button_that_stays_can_be_pressed_twice_and_a_later_tap_acts() {
    let mut phone = Phone::after("tap settings\nreveal more_das");
    let at = centre(&phone.then("")["controls"]["more_das"]);
    assert_eq!(double_tap(&mut phone, at)[1]["settings"]["das_ms"], 230);
    let (x, y) = centre(&phone.then("tap keys")["controls"]["back"]);
    assert_eq!(
        phone.then(&format!("wait 500\ntap {x},{y}\nwait 401\ntap {x},{y}"))["screen"],
        "home"
    );
}

#[test]
fn a_shape_let_go_anywhere_in_the_tray_goes_back() {
    for (screen, _) in SCREENS {
        let mut phone =
            Phone::after(&format!("screen {screen}\nstart fit-standard 1\ntray # ##### #/#/#/#/#"));
        let areas = phone.then("")["areas"].take();
        for (slot, tray) in (0..3).flat_map(|slot| (0..3).map(move |tray| (slot, tray))) {
            let [x, y, width, height] = area(&areas[format!("tray{tray}")]);
            for (x, y) in
                [(x + 1.0, y + 1.0), (x + width - 1.0, y + 1.0), (x + 1.0, y + height - 1.0)]
            {
                let state = phone.then(&format!("down 1 tray{slot}\nmove 1 {x},{y}\nup 1"));
                assert_eq!(state["board"], json!([]), "{screen}");
            }
        }
    }
}

#[test]
fn a_button_pushed_against_its_neighbour_leaves_the_others_where_they_were() {
    let mut phone = Phone::after(
        "screen 1080 2340 3\ntap settings\ntap layout\ndown 1 rotate\nmove 1 810,1116\nup 1",
    );
    let moved = area(&phone.then("")["controls"]["rotate"]);
    phone.run("down 1 right");
    for step in 0..400 {
        let state = phone.then(&format!("move 1 810,{}", 1400.0 - f64::from(step) / 4.0));
        assert!((area(&state["controls"]["rotate"])[1] - moved[1]).abs() < 0.2);
    }
}

#[test]
fn a_long_notice_finds_room_beside_a_well_that_fills_the_screen() {
    let set_up = "screen 640 1136 2\nset language de\nset controls gestures\nstart classic 1";
    let mut phone = Phone::after(set_up);
    let state = phone.then("link sparkstack://SPK-7\ncheck");
    assert!(says(&state, state["notice"].as_str().unwrap()));
}

#[test]
fn every_handicap_has_room_on_a_narrow_phone() {
    for language in ["en", "ko", "ja", "zh-Hans", "es", "pt-BR", "de", "fr", "ru", "id"] {
        for screen in ["640 1136 2", "904 2316 2.625"] {
            let set_up = format!("screen {screen}\nset language {language}\ntap modes_fall");
            let mut phone = Phone::after(&format!("{set_up}\ntap choose_duel"));
            assert!(says(&phone.then(&"tap level_up_duel\ncheck\n".repeat(3)), "+"));
            phone.run(&"tap level_up_duel\ncheck\n".repeat(8));
        }
    }
}

#[test]
fn a_notice_never_covers_the_boards_of_a_duel() {
    let screens = ["1080 2400 3.375 0 136 0 80", "904 2316 2.625 0 90 0 40"];
    for (screen, language) in screens
        .into_iter()
        .flat_map(|screen| ["de", "en", "fr", "ru"].map(|language| (screen, language)))
    {
        let set_up = format!("screen {screen}\nset language {language}");
        let restart =
            "start duel 1\nwait 4000\nkey space down\ntap pause\nwait 500\ntap restart\ncheck";
        assert!(Phone::after(&set_up).then(restart)["notice"].is_string());
    }
}

#[test]
fn no_tip_lies_on_a_control_and_neither_a_tip_nor_a_notice_on_the_board() {
    for (screen, _) in SCREENS {
        let mut phone = Phone::after(&format!("screen {screen}"));
        let steps = [
            ("tap modes_fall\ntap paste_code", "No challenge code"),
            ("back\ntap settings\ntap paste_backup", "No Sparkstack backup"),
            ("back\nwait 4000\ntap play_fall\nwait 600", "Tap an arrow"),
            ("tap hard_drop\nback\ntap restart", "saved under Progress"),
            ("back\nback\nwait 4000\ntap play_fit", "Drag a shape"),
        ];
        for (step, words) in steps {
            let state = phone.then(step);
            let is_it = |node: &&Value| node["label"].as_str().unwrap().contains(words);
            let text =
                area(&state["nodes"].as_array().unwrap().iter().find(is_it).expect(words)["area"]);
            phone.run("check");
            let controls = state["controls"].as_object().unwrap().values();
            for other in
                controls.filter(|_| state["notice"].is_null()).chain(state["areas"].get("board"))
            {
                assert!(gap(text, area(other)) >= 0.0, "{words} on {screen}");
            }
        }
    }
}

#[test]
fn a_thumb_that_drums_on_after_the_end_does_not_skip_the_result() {
    let mut phone =
        Phone::after(&format!("start classic 1\n{}", TOP_OUT.replace("wait 2000", "wait 1400")));
    let (x, y) = centre(&phone.then("")["controls"]["restart"]);
    phone.run(&format!("tap {x},{y}\nwait 300\nexpect screen \"result\"\n").repeat(7));
    phone.run("wait 400\ntap lessons\nexpect screen \"lessons\"");
}

#[test]
fn play_on_home_starts_neither_a_duel_nor_a_solved_daily_puzzle() {
    let mut phone = Phone::after(
        "start classic 1\nback\nback\ntap today_fit_daily_puzzle\nwait 2000\nautoplay 6\nwait 2000\ntap home\ntap play_fit",
    );
    phone.run(
        "expect mode \"fit-combo\"\nback\nback\ntap modes_fall\ntap mode_duel\nback\ntap home",
    );
    phone.run("tap play_fall\nexpect mode \"classic\"");
}
