//! `check`: finds what a designer would refuse on the present screen.

use std::collections::BTreeSet;

use super::Phone;
use crate::geometry::Rect;
use crate::input::MIN_TOUCH;
use crate::screens::spared_by_notices;
use crate::ui::{Node, NodeId, Role, Ui};

/// For the rounding of sums.
const TOLERANCE: f32 = 0.02;

impl Phone {
    pub(super) fn check(&mut self) -> Result<(), String> {
        let screen = self.app.screen().name();
        let phones_density = self.display.density;
        self.app.measure();
        let ui = &self.app.world.ui;
        let mut faults = faults_of_controls(ui, phones_density);
        faults.extend(faults_of_text(ui));
        if self.app.world.notices.area().is_some_and(|notice| {
            spared_by_notices(ui).any(|area| !area.intersect(notice).is_empty())
        }) {
            faults.push("the notice covers a board, a piece or the title".into());
        }
        faults.extend(repeated_ids(ui).map(|id| format!("two nodes have the id `{id}`")));
        if !ui.wants_direct_touch {
            let unreached = ui.nodes.out_of_the_arrows_reach();
            faults.extend(unreached.iter().map(|id| format!("the arrow keys can't reach `{id}`")));
        }
        if ui.nodes.get(NodeId::BOARD).is_some_and(|board| is_outside(ui, board)) {
            faults.push("the board leaves the safe area".into());
        }
        if faults.is_empty() {
            Ok(())
        } else {
            Err(format!("check: on the {screen} screen, {}", faults.join("; ")))
        }
    }
}

/// In a very small or large window the app lays out with another density than the phone's.
fn faults_of_controls(ui: &Ui, phones_density: f32) -> Vec<String> {
    let mut faults = Vec::new();
    let controls: Vec<&Node> = ui.nodes.touchable().collect();
    for (index, node) in controls.iter().enumerate() {
        let (id, Rect { w, h, .. }) =
            (node.id, node.shown.scale(ui.canvas.density / phones_density));
        if w.min(h) < MIN_TOUCH - TOLERANCE {
            faults.push(format!("`{id}` is only {w:.1} × {h:.1} dp"));
        }
        if is_outside(ui, node) {
            faults.push(format!("`{id}` leaves the safe area"));
        }
        if ui.nodes.label(node).is_empty() {
            faults.push(format!("`{id}` has no label"));
        }
        if !node.shows_focus && node.role != Role::GameButton {
            faults.push(format!("`{id}` can't show the keys' focus"));
        }
        for other in controls[..index].iter().filter(|other| overlap(node, other)) {
            faults.push(format!("`{id}` overlaps `{}`", other.id));
        }
    }
    faults
}

fn faults_of_text(ui: &Ui) -> Vec<String> {
    let is_on_a_game_button = |text: &Node| {
        ui.nodes.controls().any(|node| node.role == Role::GameButton && overlap(node, text))
    };
    let mut faults = Vec::new();
    let is_text =
        |node: &&Node| matches!(node.role, Role::Text | Role::Caption) && !node.is_for_reader;
    let texts: Vec<&Node> = ui.nodes.all().iter().filter(is_text).collect();
    for (index, node) in texts.iter().enumerate() {
        let text = ui.nodes.label(node);
        if node.is_clipped {
            faults.push(format!("\"{text}\" has no room"));
        }
        if is_outside(ui, node) {
            faults.push(format!("\"{text}\" leaves the safe area"));
        }
        // A notice, what rises from the board and a button that the player has placed may lie over other text.
        if node.floats
            || is_on_a_game_button(node)
            || ui.nodes.get(NodeId::BOARD).is_some_and(|board| overlap(board, node))
        {
            continue;
        }
        for other in texts[..index].iter().filter(|other| !other.floats && overlap(node, other)) {
            faults.push(format!("\"{text}\" overlaps \"{}\"", ui.nodes.label(other)));
        }
    }
    faults
}

/// A script or a screen reader could reach only one of the two.
fn repeated_ids(ui: &Ui) -> impl Iterator<Item = NodeId> {
    let mut seen = BTreeSet::new();
    ui.nodes.all().iter().map(|node| node.id).filter(move |id| !seen.insert(id.to_string()))
}

fn is_outside(ui: &Ui, node: &Node) -> bool {
    node.shown.h > 0.0 && !ui.safe.grow(TOLERANCE).covers(node.shown)
}

fn overlap(one: &Node, other: &Node) -> bool {
    let common = one.shown.intersect(other.shown);
    common.w.min(common.h) > TOLERANCE
}
