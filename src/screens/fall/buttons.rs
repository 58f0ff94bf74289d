//! Fall's touch buttons.

use crate::geometry::{Rect, point};
use crate::input::{ButtonSet, ButtonSpace, Buttons, Control, zones};
use crate::locale::Text;
use crate::rules::fall::Side;
use crate::session::Fall;
use crate::ui::{Colour, Description, Emphasis, Icon, Node, NodeId, Role, Style, Ui, size};

pub fn draw_buttons(
    ui: &mut Ui,
    game: &Fall,
    faces: &Buttons,
    space: &ButtonSpace,
    fixed: &[Rect],
) {
    draw_buttons_of(ui, Side::First, game, faces, space, fixed);
}

pub fn draw_buttons_of(
    ui: &mut Ui,
    side: Side,
    game: &Fall,
    faces: &Buttons,
    space: &ButtonSpace,
    fixed: &[Rect],
) {
    for (&(control, face), (_, zone)) in faces.iter().zip(zones(faces, space, fixed)) {
        let mut description = describe(ui, control);
        description.id = id_of(side, control.id());
        let afterglow = ui.control(description, zone);
        let is_held = game.pad(side).is_some_and(|pad| pad.is_held(control));
        let lit = if is_held { 1.0 } else { afterglow };
        // A player's own layout may lie over the board or its panels.
        let covers =
            |node: &Node| node.role != Role::GameButton && !node.area.intersect(face).is_empty();
        let colour = match ui.nodes.all().iter().any(covers) {
            true => ui.face(face, emphasis_of(control), lit),
            false => ui.face_on_sky(face, emphasis_of(control), lit),
        };
        draw_sign(ui, control, face, lit, colour);
    }
}

pub fn describe(ui: &Ui, control: Control) -> Description<'static> {
    let label = match control {
        Control::Left => Text::MoveLeft,
        Control::Right => Text::MoveRight,
        Control::SoftDrop => Text::SoftDrop,
        Control::HardDrop => Text::HardDrop,
        Control::Rotate => Text::Turn,
        Control::RotateCw => Text::TurnRight,
        Control::RotateCcw => Text::TurnLeft,
        Control::Rotate180 => Text::HalfTurn,
        Control::Hold => Text::Hold,
    };
    Description::new(control.id().into(), Role::GameButton, ui.say(label))
}

/// The control that a node stands for.
pub fn control_of(node: Option<NodeId>, set: ButtonSet) -> Option<Control> {
    control_of_side(Side::First, node, set)
}

pub(super) fn control_of_side(side: Side, node: Option<NodeId>, set: ButtonSet) -> Option<Control> {
    set.controls().iter().copied().find(|control| Some(id_of(side, control.id())) == node)
}

/// The second player's ids end in `_2`.
pub fn id_of(side: Side, name: &'static str) -> NodeId {
    match side {
        Side::First => NodeId::new(name),
        Side::Second => NodeId::of(name, "2"),
    }
}

pub fn draw_face(ui: &mut Ui, control: Control, face: Rect, lit: f32) {
    let colour = ui.face(face, emphasis_of(control), lit);
    draw_sign(ui, control, face, lit, colour);
}

fn emphasis_of(control: Control) -> Emphasis {
    if control == Control::HardDrop { Emphasis::Marked } else { Emphasis::Plain }
}

fn draw_sign(ui: &mut Ui, control: Control, face: Rect, lit: f32, colour: Colour) {
    ui.focus_ring(control.id().into(), face);
    let icon = match control {
        Control::Left => Icon::Left,
        Control::Right => Icon::Right,
        Control::SoftDrop => Icon::Down,
        Control::HardDrop => Icon::Drop,
        Control::Rotate | Control::RotateCcw => Icon::TurnLeft,
        Control::RotateCw => Icon::TurnRight,
        Control::Rotate180 => Icon::TurnHalf,
        // No picture says it.
        Control::Hold => {
            let words = face.shrink(4.0, 8.0).shift(point(0.0, lit));
            ui.leave_unread(|ui| {
                ui.text(words, ui.say(Text::Hold), Style::new(size::BODY, colour))
            });
            return;
        }
    };
    let size = (face.w.min(face.h) * 0.5).clamp(26.0, 40.0);
    ui.canvas.icon(icon, face.centre() + point(0.0, lit), size, colour);
}
