//! The layout editor: a finger or the keys move a button or its corner, and a live board tries the result.

use super::fall::{
    Scene, Trial, button_space, control_of, describe, draw_buttons, draw_face, free_area,
};
use super::goal::Stakes;
use super::header::header;
use super::screen::{
    Actions, Activity, Context, Event, Player, Screen, ShownGame, Step, Touch, TouchPhase,
};
use crate::geometry::{Rect, point};
use crate::input::{ButtonSet, ButtonSpace, Control, Grip, Layout, MIN_TOUCH, MenuKey, Preset};
use crate::locale::Text;
use crate::settings::Settings;
use crate::time::Micros;
use crate::ui::{Emphasis, Icon, NodeId, RADIUS, Style, Ui, size};

pub struct Editor {
    trial: Trial,
    grip: Option<Grip>,
}

#[derive(Clone, Copy)]
pub enum Action {
    ChangeRules,
    NextPreset,
    Reset,
    BringBack,
    TryOrEdit,
    /// Only the keys press a button here. A finger drags it.
    PickUp(Control),
}

impl Editor {
    pub fn new(set: ButtonSet, context: &Context) -> Self {
        Self { trial: Trial::new(set, context), grip: None }
    }

    fn space(&self, context: &Context) -> ButtonSpace {
        button_space(context.ui(), self.trial.rules(), context.settings())
    }

    fn stop_trying(&mut self) -> Step {
        self.trial.stop();
        Step::Renew
    }

    fn change_layout(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Settings, &ButtonSpace),
    ) {
        let space = self.space(context);
        self.grip = None;
        self.trial.field.forget_fingers();
        context.change_settings(|settings| change(settings, &space));
    }

    fn edit(&mut self, Touch { finger, phase, .. }: Touch, context: &mut Context) -> Step {
        let space = self.space(context);
        if matches!(phase, TouchPhase::Down { .. }) {
            // A touch takes the focus away, and with it what the keys carry.
            self.grip.take_if(|grip| grip.finger.is_none());
        }
        let own_grip = self.grip.as_mut().filter(|grip| grip.finger == Some(finger));
        match (phase, own_grip) {
            (TouchPhase::Down { at, on }, _) => {
                let Some(control) = control_of(on, space.set) else { return Step::Pass };
                if self.grip.is_none() {
                    self.grip =
                        Grip::new(finger, control, at, &space, context.settings().layout(&space));
                }
            }
            (TouchPhase::Move { at, .. }, Some(grip)) => grip.drag(at, &space),
            (TouchPhase::Up, Some(_)) => self.put_down(context),
            (TouchPhase::Taken, Some(_)) => self.grip = None,
            (_, None) => {}
        }
        Step::Stay
    }

    /// The keys move a button and then its corner. Back leaves the present stage undone.
    fn edit_by_key(&mut self, key: MenuKey, context: &mut Context) -> Step {
        let space = self.space(context);
        let Some(grip) = self.grip.as_mut().filter(|grip| grip.finger.is_none()) else {
            return Step::Pass;
        };
        match key {
            MenuKey::Go(right, down) => grip.step(point(right.into(), down.into()), &space),
            MenuKey::Confirm | MenuKey::Next => {
                let to_resize = (!grip.is_resizing).then_some(grip.control);
                self.put_down(context);
                self.grip = to_resize.and_then(|control| self.grip_by_keys(control, context));
                if let Some(grip) = &mut self.grip {
                    grip.is_resizing = true;
                }
            }
            MenuKey::Back => self.grip = None,
        }
        Step::Stay
    }

    fn grip_by_keys(&self, control: Control, context: &Context) -> Option<Grip> {
        let space = self.space(context);
        Grip::by_keys(control, &space, context.settings().layout(&space))
    }

    /// Keeps the gripped button in the last place that was allowed.
    fn put_down(&mut self, context: &mut Context) {
        let Some(Grip { layout, .. }) = self.grip.take() else { return };
        self.change_layout(context, |settings, space| {
            // An own layout that doesn't fit this screen isn't the one being edited.
            if settings.layout(space).is_custom()
                && settings.layout(space).own_buttons(space).is_none()
            {
                settings.replace_layout(space, layout);
            } else {
                *settings.layout_mut(space) = layout;
            }
        });
    }

    fn help(&self, ui: &Ui) -> Text {
        match self.grip.as_ref().filter(|grip| grip.finger.is_none()) {
            Some(grip) if grip.is_resizing => Text::AboutResizingByKeys,
            Some(_) => Text::AboutMovingByKeys,
            None if ui.focus.is_some() => Text::AboutLayoutKeys,
            None => Text::AboutLayout,
        }
    }

    fn draw_tools(&self, ui: &mut Ui, actions: &mut Actions<Action>, layout: &Layout) {
        let preset = match layout.preset {
            _ if layout.is_custom() => Text::OwnLayout,
            Preset::TwoThumbs => Text::TwoThumbs,
            Preset::Compact => Text::Compact,
            Preset::OneHand => Text::OneHand,
        };
        let presets = [Preset::TwoThumbs, Preset::Compact, Preset::OneHand]
            .map(|preset| preset == layout.preset && !layout.is_custom());
        let trial = if self.trial.is_live() { Text::Edit } else { Text::Try };
        let try_id = actions.on("try", Action::TryOrEdit);
        let mut row = Rect { h: MIN_TOUCH, ..header(ui).limit(560.0, f32::MAX) };
        ui.icon_button(NodeId::BACK, row.cut_left(MIN_TOUCH), Icon::Left, ui.say(Text::Back));
        row.cut_left(4.0);
        let place = |index| row.column(index, 4, 4.0);
        self.trial.draw_choice_of_rules(ui, actions.on("rules", Action::ChangeRules), place(0));
        ui.cycle_button(
            actions.on("preset", Action::NextPreset),
            place(1),
            ui.say(preset),
            &presets,
        );
        let reset = actions.on("reset", Action::Reset);
        ui.narrow_button(reset, place(2), ui.say(Text::Reset), Emphasis::Plain);
        ui.narrow_button(try_id, place(3), ui.say(trial), Emphasis::Primary);
        ui.offer_focus(try_id);
    }

    fn draw_movable(&self, ui: &mut Ui, control: Control, face: Rect) {
        let (theme, grip) = (ui.theme(), self.grip.as_ref().filter(|grip| grip.control == control));
        ui.control(describe(ui, control), face);
        draw_face(ui, control, face, if grip.is_some() { 1.0 } else { 0.0 });
        let handle = face.at(0.0, 0.0) + point(13.0, 13.0);
        let is_resizing = grip.is_some_and(|grip| grip.is_resizing);
        if is_resizing {
            ui.canvas.dot(handle, 12.0, theme.accent);
        }
        let colour = if is_resizing { theme.on_accent } else { theme.accent_text };
        ui.canvas.icon(Icon::Resize, handle, 13.0, colour);
        if let Some(grip) = grip {
            let colour = if grip.is_allowed { theme.accent_text } else { theme.danger };
            ui.canvas.outline(grip.wished, RADIUS, 2.5, colour);
        }
    }
}

impl Screen for Editor {
    type Action = Action;

    fn name(&self) -> &'static str {
        "layout"
    }

    fn view(&self, ui: &mut Ui, actions: &mut Actions<Action>, player: Player) {
        ui.name_screen(ui.say(Text::ButtonLayout));
        let (settings, game) = (player.settings(), &self.trial.field.session.game);
        let space = button_space(ui, self.trial.rules(), settings);
        let layout = self.grip.as_ref().map_or(settings.layout(&space), |grip| &grip.layout);
        let free = free_area(&space, &layout.preset.buttons(&space));
        let below_tools =
            Rect::from_edges(free.x, space.header.bottom() + 4.0, free.right(), free.bottom());
        let scene = Scene::arrange(ui, below_tools, &game.round);
        self.draw_tools(ui, actions, layout);
        self.trial.field.draw(ui, &scene, Stakes::default(), settings);
        if self.trial.is_live() {
            return draw_buttons(ui, game, &layout.buttons(&space), &space, &[scene.board]);
        }
        let help = Style::new(size::BODY, ui.theme().text);
        let mut on_board = scene.board.shrink(8.0, 8.0);
        if settings.may_bring_back_layout(&space) && self.grip.is_none() {
            let id = actions.on("bring_back", Action::BringBack);
            ui.narrow_button(
                id,
                on_board.cut_bottom(MIN_TOUCH),
                ui.say(Text::BringBack),
                Emphasis::Primary,
            );
        }
        if on_board.h > 240.0 {
            let title = on_board.cut_top(on_board.h * 0.4).cut_bottom(56.0);
            ui.leave_unread(|ui| {
                ui.paragraph(
                    title,
                    ui.say(Text::ButtonLayout),
                    Style::new(size::HEADING, ui.theme().accent_text),
                )
            });
            on_board.cut_bottom(on_board.h * 0.3);
        }
        ui.paragraph(on_board, ui.say(self.help(ui)), help);
        for (control, face) in layout.buttons(&space) {
            actions.on(control.id(), Action::PickUp(control));
            self.draw_movable(ui, control, face);
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Step {
        match action {
            Action::TryOrEdit if self.trial.is_live() => return self.stop_trying(),
            Action::TryOrEdit => {
                self.grip = None;
                self.trial.start(context.now);
                return Step::Renew;
            }
            Action::PickUp(control) => self.grip = self.grip_by_keys(control, context),
            Action::ChangeRules => *self = Self::new(self.trial.other_set(), context),
            Action::NextPreset => self.change_layout(context, Settings::next_layout),
            Action::Reset => self.change_layout(context, |settings, space| {
                settings.replace_layout(space, Layout::default())
            }),
            Action::BringBack => self.change_layout(context, Settings::bring_back_layout),
        }
        Step::Stay
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Step {
        match event {
            _ if self.trial.is_live() && Trial::is_stopped_by(event, context.settings()) => {
                self.stop_trying()
            }
            _ if self.trial.is_live() => self.trial.play(event, false, context),
            Event::Touch(touch) => self.edit(touch, context),
            Event::MenuKey(key) => self.edit_by_key(key, context),
            Event::Back => self.edit_by_key(MenuKey::Back, context),
            Event::FingersTaken => {
                self.grip = None;
                Step::Stay
            }
            _ => Step::Pass,
        }
    }

    fn activity(&self, now: Micros) -> Activity {
        self.trial.activity(now)
    }

    fn shown_game(&self, _: &Context) -> Option<ShownGame> {
        Some(self.trial.shown_game())
    }
}
