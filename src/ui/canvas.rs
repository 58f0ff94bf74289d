//! Builds the draw list from shapes in dp.

use arrayvec::ArrayVec;

use super::atlas::{Atlas, Sprite};
use super::font::{Glyph, Width};
use super::kept::Kept;
use super::picture::LastFrame;
use super::{ATLAS_SIZE, Colour, FlatVertex, Icon, MAX_FLAT_QUADS, MAX_QUADS, Picture, Vertex};
use crate::geometry::{Point, Rect, point, rect};

const SPRITE: f32 = -1.0;
const LARGEST_SPRITE: f32 = 400.0;
/// In pixels: a smaller outline is one quad.
const LEAST_HOLLOW: f32 = 48.0;
/// Each of a player's buttons.
const MOST_PLATES: usize = 9;

pub struct Canvas {
    pub(super) quads: Vec<[Vertex; 4]>,
    pub(super) kept: Kept,
    backdrop: Vec<[FlatVertex; 4]>,
    last_frame: LastFrame,
    /// The inside of the well, which is part of the backdrop.
    pub(super) ground: Option<(Rect, Colour)>,
    /// The middles of other opaque boxes. They go into the backdrop too, over the sky.
    pub(super) plates: ArrayVec<(Rect, Colour), MOST_PLATES>,
    /// How many of the first quads are stars.
    pub(super) stars: usize,
    pub(super) atlas: Atlas,
    /// The surface, in pixels.
    size: Point,
    /// Pixels to a dp.
    pub density: f32,
    /// Only the nodes are wanted, so no glyph or icon is rasterised.
    pub skips_sprites: bool,
    /// These apply to all that is drawn after they are set.
    pub opacity: f32,
    pub offset: Point,
    /// Only what lies between these two heights is drawn.
    pub(super) clip: (f32, f32),
    /// An inset lies over the screen, so its backdrop is drawn like anything else.
    pub(super) is_inset: bool,
    /// All is drawn upside down, half a turn around this point, in pixels.
    pivot: Option<Point>,
}

/// Premultiplied colours for a quad's top and its foot.
type Paint = [[u8; 4]; 2];

/// How a box's edge is drawn, in pixels.
#[derive(Clone, Copy)]
struct Edge {
    radius: f32,
    softness: f32,
    stroke: f32,
}

impl Canvas {
    pub(super) fn new() -> Self {
        Self {
            quads: Vec::with_capacity(MAX_QUADS),
            backdrop: Vec::with_capacity(MAX_FLAT_QUADS),
            kept: Kept::new(),
            last_frame: LastFrame::new(),
            ground: None,
            plates: ArrayVec::new(),
            stars: 0,
            atlas: Atlas::new(),
            size: point(1.0, 1.0),
            density: 1.0,
            skips_sprites: false,
            opacity: 1.0,
            offset: Point::default(),
            clip: (0.0, 1.0),
            is_inset: false,
            pivot: None,
        }
    }

    pub(super) fn begin(&mut self, size: Point, density: f32) {
        if self.atlas.is_full {
            self.atlas.clear();
            // The same quads may now show other glyphs.
            self.last_frame.forget();
            self.kept.forget();
        }
        self.quads.clear();
        self.backdrop.clear();
        self.plates.clear();
        (self.ground, self.stars) = (None, 0);
        (self.size, self.density, self.opacity, self.offset) =
            (size, density, 1.0, Point::default());
        self.unclip();
    }

    /// All that decides which quads a shape becomes.
    pub(super) fn pen(&self) -> ([u32; 8], bool) {
        let (offset, pivot) = (self.offset, self.pivot.unwrap_or(point(-1.0, -1.0)));
        let numbers = [
            self.density,
            self.opacity,
            offset.x,
            offset.y,
            self.clip.0,
            self.clip.1,
            pivot.x,
            pivot.y,
        ];
        (numbers.map(f32::to_bits), self.skips_sprites)
    }

    pub(super) fn unclip(&mut self) {
        self.clip = (0.0, self.size.y / self.density);
    }

    /// `centre` is in dp. `None` draws upright again.
    pub(super) fn turn_around(&mut self, centre: Option<Point>) {
        // On a pixel's edge or middle, it takes whole pixels to whole pixels.
        let snap = |place: f32| (2.0 * place * self.density).round() / 2.0;
        self.pivot = centre.map(|centre| point(snap(centre.x), snap(centre.y)));
    }

    /// Where on the screen an area that is drawn now ends up.
    pub(super) fn placed(&self, area: Rect) -> Rect {
        let Some(pivot) = self.pivot else { return area };
        let far = pivot * (2.0 / self.density);
        Rect { x: far.x - area.right(), y: far.y - area.bottom(), ..area }
    }

    /// Takes what has been drawn as a frame, and returns whether it differs from the one before.
    pub fn end_frame(&mut self) -> bool {
        self.last_frame.replace(&self.backdrop, &self.quads)
    }

    pub fn picture(&mut self) -> Picture<'_> {
        let changed_rows = self.atlas.take_changed_rows();
        let (width, height) = (self.size.x, self.size.y);
        Picture {
            width,
            height,
            backdrop: &self.backdrop,
            quads: &self.quads,
            atlas: &self.atlas.pixels,
            changed_rows,
        }
    }

    /// The area of all the quads, over the screen's.
    pub fn overdraw(&self) -> f32 {
        let area = |[first, second, _, last]: [[f32; 2]; 4]| {
            let side = |to: [f32; 2]| point(to[0] - first[0], to[1] - first[1]).length();
            side(second) * side(last)
        };
        let flat = self.backdrop.iter().map(|quad| area(quad.map(|corner| corner.position)));
        let blended = self.quads.iter().map(|quad| area(quad.map(|corner| corner.position)));
        flat.chain(blended).sum::<f32>() / (self.size.x * self.size.y)
    }

    /// Whether any of `area` would be drawn, in a list or out of one.
    pub fn shows(&self, area: Rect) -> bool {
        area.bottom() > self.clip.0 && area.y < self.clip.1
    }

    /// The nearest edge of a pixel.
    pub fn on_pixel(&self, place: f32) -> f32 {
        (place * self.density).round() / self.density
    }

    /// Rounds a length down to whole pixels, so that a grid of it is even.
    pub fn whole_pixels(&self, length: f32) -> f32 {
        (length * self.density).floor().max(1.0) / self.density
    }

    pub fn fill(&mut self, area: Rect, radius: f32, colour: Colour) {
        self.filled_box(area, radius, self.paint(colour));
    }

    pub fn gradient(&mut self, area: Rect, radius: f32, top: Colour, bottom: Colour) {
        self.filled_box(area, radius, [top, bottom].map(|end| end.premultiplied(self.opacity)));
    }

    /// Only the lowest `share` of a box, for one that is otherwise hidden.
    pub fn lower_part(&mut self, area: Rect, radius: f32, share: f32, colour: Colour) {
        let clip = self.clip;
        self.clip.0 = clip.0.max(area.bottom() + self.offset.y - area.h * share);
        self.fill(area, radius, colour);
        self.clip = clip;
    }

    /// An opaque rectangle of the backdrop, with a colour for its top and one for its foot.
    pub(super) fn flat(&mut self, area: Rect, colours: [Colour; 2]) {
        if self.is_inset {
            return self.gradient(area, 0.0, colours[0], colours[1]);
        }
        let [left, top, right, bottom] =
            [area.x, area.y, area.right(), area.bottom()].map(|edge| (edge * self.density).round());
        let [upper, lower] = colours.map(|colour| colour.premultiplied(1.0));
        let corners = [
            ([left, top], upper),
            ([right, top], upper),
            ([right, bottom], lower),
            ([left, bottom], lower),
        ];
        if self.backdrop.len() < MAX_FLAT_QUADS && left < right && top < bottom {
            self.backdrop.push(corners.map(|(position, colour)| FlatVertex { position, colour }));
        }
    }

    /// Like [`Self::plate`], for the one large box of a screen. The sky leaves it out.
    pub(super) fn ground(&mut self, area: Rect, radius: f32, colour: Colour) {
        if self.ground.is_some() {
            return self.fill(area, radius, colour);
        }
        self.ground = self.fill_all_but_the_middle(area, radius, colour, self.quads.len());
    }

    /// Like [`Self::fill`] but cheaper, for an opaque box that has only the sky behind it.
    pub(super) fn plate(&mut self, area: Rect, radius: f32, colour: Colour) {
        if self.plates.is_full() {
            return self.fill(area, radius, colour);
        }
        let middle = self.fill_all_but_the_middle(area, radius, colour, self.stars);
        self.plates.extend(middle);
    }

    /// Blends only the two bands that have the corners, and returns what is left for the backdrop.
    /// Of the first `behind` quads, it hides those that would lie over that.
    fn fill_all_but_the_middle(
        &mut self,
        area: Rect,
        radius: f32,
        colour: Colour,
        behind: usize,
    ) -> Option<(Rect, Colour)> {
        let is_opaque = colour.premultiplied(self.opacity)[3] == u8::MAX;
        if !is_opaque || self.is_inset || self.pivot.is_some() || area.h < 3.0 * radius {
            self.fill(area, radius, colour);
            return None;
        }
        let in_pixels = self.snapped(area).shrink(0.0, (radius * self.density).ceil());
        for quad in self.quads.iter_mut().take(behind) {
            let [x, y] = quad[0].position;
            if in_pixels.contains(point(x, y)) {
                *quad = Default::default();
            }
        }
        let (middle, (top, foot)) = (in_pixels.scale(1.0 / self.density), self.clip);
        for band in [(top, middle.y), (middle.bottom(), foot)] {
            self.clip = band;
            self.fill(area, radius, colour);
        }
        self.clip = (top, foot);
        Some((middle, colour))
    }

    /// Light along the edge of `area`, which fades to nothing `spread` to each side.
    pub fn glowing_edge(&mut self, area: Rect, radius: f32, spread: f32, colour: Colour) {
        let spread = spread * self.density;
        let edge =
            Edge { radius: radius * self.density + spread / 2.0, softness: spread, stroke: spread };
        self.rounded_box(
            area.shift(self.offset).scale(self.density).grow(spread / 2.0),
            edge,
            self.paint(colour),
        );
    }

    /// The line lies inside `area`.
    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, colour: Colour) {
        let stroke = (width * self.density).round().max(1.0);
        let edge = Edge { radius: radius * self.density, softness: 1.0, stroke };
        self.rounded_box(self.snapped(area), edge, self.paint(colour));
    }

    /// Fades from full strength `spread` inside the edge of `area` to nothing as far outside it.
    pub fn glow(&mut self, area: Rect, radius: f32, spread: f32, colour: Colour) {
        let edge = Edge {
            radius: radius * self.density,
            softness: 2.0 * spread * self.density,
            stroke: 0.0,
        };
        self.rounded_box(area.shift(self.offset).scale(self.density), edge, self.paint(colour));
    }

    /// A round glow that ends at `radius`.
    pub fn halo(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.glow(Rect::around(centre, radius, radius), radius, radius / 2.0, colour);
    }

    pub fn dot(&mut self, centre: Point, radius: f32, colour: Colour) {
        let area =
            Rect::around(centre + self.offset, 2.0 * radius, 2.0 * radius).scale(self.density);
        self.rounded_box(
            area,
            Edge { radius: area.w, softness: 1.0, stroke: 0.0 },
            self.paint(colour),
        );
    }

    /// A line with round ends. It isn't cut by the clip, but left out if it crosses it.
    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        if from.y.min(to.y) < self.clip.0 || from.y.max(to.y) > self.clip.1 {
            return;
        }
        let (from, to) = ((from + self.offset) * self.density, (to + self.offset) * self.density);
        let (length, radius) = ((to - from).length().max(0.01), width * self.density / 2.0);
        let along = (to - from) * (1.0 / length);
        let (shape, colour) =
            ([length / 2.0 + radius, radius, radius, 1.0], colour.premultiplied(self.opacity));
        self.push([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
            let local = [x * (shape[0] + 1.0), y * (radius + 1.0)];
            let at = from.lerp(to, 0.5) + along * local[0] + point(-along.y, along.x) * local[1];
            Vertex { position: [at.x, at.y], local, shape, stroke: 0.0, colour }
        }));
    }

    pub fn icon(&mut self, icon: Icon, centre: Point, size: f32, colour: Colour) {
        if self.skips_sprites {
            return;
        }
        let area = self.snapped(Rect::around(centre, size, size));
        // Sizes share sprites in steps of a sixth or so, so that a growing tile doesn't fill the atlas.
        let pixels = (size * self.density).clamp(4.0, LARGEST_SPRITE) as u16;
        let step = pixels.next_power_of_two().div_ceil(8);
        let sprite = self.atlas.icon(icon, pixels.next_multiple_of(step));
        self.sprite(sprite, area, colour);
    }

    /// `pen` is on the baseline, in pixels, and so is `size`.
    pub(super) fn glyph(
        &mut self,
        glyph: &Glyph,
        pen: Point,
        size: f32,
        width: Width,
        colour: Colour,
    ) {
        let sprite = self.atlas.glyph(glyph, size.min(LARGEST_SPRITE) as u16, width);
        let (pen, [w, h]) = (pen + self.offset * self.density, sprite.size.map(f32::from));
        let area = rect(pen.x.round() + sprite.offset[0], pen.y.round() + sprite.offset[1], w, h);
        self.sprite(sprite, area, colour);
    }

    fn paint(&self, colour: Colour) -> Paint {
        [colour.premultiplied(self.opacity); 2]
    }

    fn filled_box(&mut self, area: Rect, radius: f32, paint: Paint) {
        let edge = Edge { radius: radius * self.density, softness: 1.0, stroke: 0.0 };
        self.rounded_box(self.snapped(area), edge, paint);
    }

    fn snapped(&self, area: Rect) -> Rect {
        let area = area.shift(self.offset).scale(self.density);
        Rect::from_edges(
            area.x.round(),
            area.y.round(),
            area.right().round(),
            area.bottom().round(),
        )
    }

    fn sprite(&mut self, sprite: Sprite, area: Rect, colour: Colour) {
        let ([x, y], [w, h]) = (sprite.corner.map(f32::from), sprite.size.map(f32::from));
        let source = rect(x, y, w, h).scale(1.0 / ATLAS_SIZE as f32);
        self.quad(area, source, [0.0; 4], SPRITE, self.paint(colour));
    }

    fn rounded_box(&mut self, area: Rect, edge: Edge, paint: Paint) {
        let (half_width, half_height) = (area.w / 2.0, area.h / 2.0);
        let shape =
            [half_width, half_height, edge.radius.min(half_width).min(half_height), edge.softness];
        let covered = area.grow(edge.softness / 2.0 + 0.5);
        if area.w <= 0.0 || area.h <= 0.0 {
            return;
        }
        let mut part = |part: Rect| {
            self.quad(part, part.shift(area.centre() * -1.0), shape, edge.stroke, paint)
        };
        // A large outline is four strips, since its empty middle would cost as much as paint.
        let rim = edge.stroke + edge.softness + 0.3 * edge.radius + 2.0;
        if edge.stroke == 0.0 || covered.w.min(covered.h) < LEAST_HOLLOW.max(4.0 * rim) {
            return part(covered);
        }
        let hollow = covered.grow(-rim);
        part(Rect::from_edges(covered.x, covered.y, covered.right(), hollow.y));
        part(Rect::from_edges(covered.x, hollow.y, hollow.x, hollow.bottom()));
        part(Rect::from_edges(hollow.right(), hollow.y, covered.right(), hollow.bottom()));
        part(Rect::from_edges(covered.x, hollow.bottom(), covered.right(), covered.bottom()));
    }

    fn quad(
        &mut self,
        area: Rect,
        local: Rect,
        shape: [f32; 4],
        stroke: f32,
        [upper, lower]: Paint,
    ) {
        let top = area.y.max(self.clip.0 * self.density);
        let bottom = area.bottom().min(self.clip.1 * self.density);
        if top >= bottom {
            return;
        }
        let to_local = local.h / area.h;
        let (local_top, local_bottom) =
            (local.y + (top - area.y) * to_local, local.y + (bottom - area.y) * to_local);
        let corner = |position, local, colour| Vertex { position, local, shape, stroke, colour };
        self.push([
            corner([area.x, top], [local.x, local_top], upper),
            corner([area.right(), top], [local.right(), local_top], upper),
            corner([area.right(), bottom], [local.right(), local_bottom], lower),
            corner([area.x, bottom], [local.x, local_bottom], lower),
        ]);
    }

    #[inline(always)]
    fn push(&mut self, quad: [Vertex; 4]) {
        let count = self.quads.len();
        // Room was made for the most quads at the start. With no need to grow, this one is built in place.
        if count >= MAX_QUADS.min(self.quads.capacity()) {
            return;
        }
        self.quads.push(quad);
        if let Some(pivot) = self.pivot {
            for Vertex { position: [x, y], .. } in &mut self.quads[count] {
                (*x, *y) = (2.0 * pivot.x - *x, 2.0 * pivot.y - *y);
            }
        }
    }
}
