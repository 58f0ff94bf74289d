//! The one account of what is on the screen. Touch, keys, screen readers, scripts and the layout check all read it.

use std::ops::Range;

use strum::IntoStaticStr;

use super::NodeId;
use crate::geometry::{Point, Rect};
use crate::locale::{Language, Text};

/// Scripts print these names, in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Button,
    Switch,
    Slider,
    /// One of Fall's, which acts as the finger comes down.
    GameButton,
    /// One of Fit's, in the tray.
    Shape,
    /// Somewhere that the chosen shape fits. This and the next three are only for a screen reader.
    Place,
    Row,
    Column,
    Cell,
    Picture,
    Text,
    /// Text on a control. A reader hears it as part of that control.
    Caption,
}

impl Role {
    pub fn is_control(self) -> bool {
        matches!(self, Self::Button | Self::Switch | Self::Slider | Self::GameButton | Self::Shape)
    }
}

/// What a control's look says, besides its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Plain,
    On,
    /// The chosen one of several.
    Selected,
    /// It has nothing to do just now.
    Disabled,
    /// How far along a slider is.
    Percent(u8),
}

/// What a view says about a node.
#[derive(Clone, Copy)]
pub struct Description<'a> {
    pub id: NodeId,
    role: Role,
    pub label: &'a str,
    pub value: &'a str,
    state: State,
}

impl<'a> Description<'a> {
    pub fn new(id: NodeId, role: Role, label: &'a str) -> Self {
        Self { id, role, label, value: "", state: State::Plain }
    }

    pub fn button(id: NodeId, label: &'a str) -> Self {
        Self::new(id, Role::Button, label)
    }

    pub fn switch(id: NodeId, label: &'a str, is_on: bool, language: Language) -> Self {
        let (value, state) =
            if is_on { (Text::On, State::On) } else { (Text::SwitchedOff, State::Plain) };
        Self { value: language.say(value), state, ..Self::new(id, Role::Switch, label) }
    }

    /// `share` is from 0 to 1.
    pub fn slider(id: NodeId, label: &'a str, share: f32) -> Self {
        Self {
            state: State::Percent((share * 100.0).round() as u8),
            ..Self::new(id, Role::Slider, label)
        }
    }

    pub fn selected_if(self, is_selected: bool) -> Self {
        Self { state: if is_selected { State::Selected } else { self.state }, ..self }
    }

    pub fn disabled_if(self, is_disabled: bool) -> Self {
        Self { state: if is_disabled { State::Disabled } else { self.state }, ..self }
    }

    pub fn with_value(self, value: &'a str) -> Self {
        Self { value, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    pub id: NodeId,
    pub role: Role,
    pub state: State,
    pub area: Rect,
    /// The part that a list hasn't scrolled away.
    pub shown: Rect,
    /// Whether it is a control, and enough of it is shown for a finger.
    pub is_touchable: bool,
    pub scrolls: bool,
    /// Text that had to be set too small to read.
    pub is_clipped: bool,
    /// Text that is meant to pass over other text.
    pub floats: bool,
    /// A control that is drawn with a ring while the keys are on it.
    pub shows_focus: bool,
    /// Nothing is drawn for it, so fingers and keys pass it by.
    pub is_for_reader: bool,
    pub(super) is_heading: bool,
    pub(super) is_announced: bool,
    pub(super) is_unread: bool,
    /// It is read as part of the node before it.
    pub(super) continues: bool,
    label: Range<usize>,
    value: Range<usize>,
}

/// In the order of drawing.
pub struct Nodes {
    list: Vec<Node>,
    /// Every label and value, end to end, so that a frame allocates nothing.
    words: String,
    /// The control that the keys go to first.
    pub(super) main_control: Option<NodeId>,
    /// Controls that are folded away, each with the one that unfolds it.
    folded: Vec<(NodeId, NodeId)>,
    /// Above each well, where its pieces come in.
    pub(super) entry_rows: Vec<Rect>,
}

impl Nodes {
    pub(super) fn new() -> Self {
        Self {
            list: Vec::with_capacity(512),
            words: String::with_capacity(16 << 10),
            main_control: None,
            folded: Vec::new(),
            entry_rows: Vec::with_capacity(2),
        }
    }

    pub(super) fn clear(&mut self) {
        self.list.clear();
        self.words.clear();
        self.folded.clear();
        self.entry_rows.clear();
        self.main_control = None;
    }

    /// Tells scripts that pressing `door` leads towards these controls, if they aren't there already.
    pub fn note_behind(&mut self, door: NodeId, ids: impl IntoIterator<Item = NodeId>) {
        self.folded.extend(ids.into_iter().map(|id| (id, door)));
    }

    pub fn entry_rows(&self) -> impl Iterator<Item = Rect> + Clone {
        self.entry_rows.iter().copied()
    }

    /// The first heading.
    pub fn title(&self) -> Option<&Node> {
        self.list.iter().find(|node| node.is_heading && !node.scrolls)
    }

    pub fn door_to(&self, name: &str) -> Option<NodeId> {
        let mut doors = self.folded.iter().filter(|(_, door)| self.control(*door).is_some());
        doors.find(|(id, _)| id.to_string() == name).map(|(_, door)| *door)
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.list.truncate(count);
    }

    /// A node that is whole and in view, until the caller says otherwise.
    pub(super) fn add(&mut self, description: Description, area: Rect) -> &mut Node {
        let Description { id, role, label, value, state } = description;
        let [label, value] = [label, value].map(|text| {
            self.words.push_str(text);
            self.words.len() - text.len()..self.words.len()
        });
        let (index, is_touchable) = (self.list.len(), role.is_control());
        self.list.push(Node {
            id,
            role,
            state,
            area,
            shown: area,
            is_touchable,
            scrolls: false,
            is_clipped: false,
            floats: false,
            shows_focus: false,
            is_for_reader: false,
            is_heading: false,
            is_announced: false,
            is_unread: false,
            continues: false,
            label,
            value,
        });
        &mut self.list[index]
    }

    /// For words that pass over others, and belong to no control that they cover.
    pub fn let_latest_float(&mut self) {
        if let Some(node) = self.list.last_mut() {
            (node.floats, node.role) = (true, Role::Text);
        }
    }

    pub(super) fn note_focus_ring(&mut self, id: NodeId) {
        if let Some(node) = self.list.iter_mut().rfind(|node| node.id == id) {
            node.shows_focus = true;
        }
    }

    /// The nodes that were added after the first `count`.
    pub(super) fn since(&mut self, count: usize) -> &mut [Node] {
        self.list.get_mut(count..).unwrap_or_default()
    }

    pub fn all(&self) -> &[Node] {
        &self.list
    }

    pub fn label(&self, node: &Node) -> &str {
        &self.words[node.label.clone()]
    }

    pub fn value(&self, node: &Node) -> &str {
        &self.words[node.value.clone()]
    }

    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.list.iter().find(|node| node.id == id)
    }

    /// By the id that scripts and screen readers know.
    pub fn named(&self, name: &str) -> Option<&Node> {
        self.list.iter().find(|node| node.id.to_string() == name)
    }

    /// Those that fingers and keys can use.
    pub fn controls(&self) -> impl DoubleEndedIterator<Item = &Node> + Clone {
        self.list.iter().filter(|node| node.role.is_control() && !node.is_for_reader)
    }

    pub fn control(&self, id: NodeId) -> Option<&Node> {
        self.controls().find(|node| node.id == id)
    }

    pub fn touchable(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.list.iter().filter(|node| node.is_touchable)
    }

    /// The topmost control under a finger.
    pub fn at(&self, at: Point) -> Option<NodeId> {
        self.touchable().rfind(|node| node.shown.contains(at)).map(|node| node.id)
    }
}
