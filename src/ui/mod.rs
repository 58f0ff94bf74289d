//! Drawing and widgets. Lengths are in dp until the canvas turns them into pixels.
//!
//! A view lays itself out and draws in one pass. Each widget adds its node as it is drawn, so what a
//! finger hits is always what the player sees.

mod atlas;
mod board;
mod canvas;
mod colour;
mod focus;
mod font;
mod frame;
mod icons;
mod id;
mod inset;
mod kept;
mod materials;
mod measures;
mod medals;
mod motion;
mod nodes;
mod picture;
mod raster;
mod reading;
mod scroll;
mod sky;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod thumbnail;
mod tiles;
pub mod view;
mod widgets;

pub use board::{cell_at, snapped_board, snapped_square, square_at};
pub use colour::Colour;
#[cfg(target_arch = "wasm32")]
pub use font::FETCHED_OUTLINES;
pub use frame::{Look, Ui};
pub use icons::Icon;
pub use id::NodeId;
pub use measures::{size, space};
pub use motion::{ease_out, progress, scatter};
pub use nodes::{Description, Node, Nodes, Role, State};
pub use picture::{ATLAS_SIZE, FlatVertex, MAX_FLAT_QUADS, MAX_QUADS, Picture, Vertex};
pub use raster::png_of;
pub use scroll::Scroll;
pub use sky::SKYLINE_HEIGHT;
pub use text::Style;
pub use theme::Theme;
pub use widgets::{Emphasis, RADIUS};
