//! The letters' widths and outlines, as `assets/font/subset.py` packs them.
//!
//! The file is smaller than OpenType, needs no parser, and holds a glyph once however many languages use it.
//! Its numbers are LEB128, and its lengths thousandths of an em. In order, it has:
//!
//! - a line with the names of the fonts, which languages choose by `@font`, and then the number of glyphs;
//! - for each glyph, by rising letter: the step from the last letter, a bit for each font that uses it,
//!   its width, the spacing of its outline's grid, whether the outline lies apart, and its length in bytes;
//! - the outlines. A stroke is a byte, whose top bits say move, line or cubic curve, and then the steps in
//!   x and y from each point to the next, zigzag coded. The byte's low bits mark the steps that aren't 0.
//!
//! The outlines of kana, Han and Hangul lie apart, in a second file. They are a tenth of the browser's
//! download, so it fetches them only for a language that needs them.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use ab_glyph_rasterizer::{Point, Rasterizer, point};

use crate::locale::Language;

const FILE: &[u8] = include_bytes!("../../assets/font/SparkstackSans-Bold.glyphs");
const BUILT_IN_EAST_ASIAN: &[u8] = match cfg!(target_arch = "wasm32") {
    true => &[],
    false => include_bytes!("../../assets/font/east-asian.outlines"),
};
const EM: f32 = 1000.0;
const MOVE: u8 = 1;
const CURVE: u8 = 3;

pub(super) static FONT: LazyLock<Font> = LazyLock::new(|| Font::read(FILE));
/// `east-asian.outlines`, once a browser has it. Until then those letters are blank.
pub static FETCHED_OUTLINES: OnceLock<Vec<u8>> = OnceLock::new();

pub(super) struct Font {
    /// By rising letter. The first are all of printable ASCII.
    glyphs: Vec<Glyph>,
    /// The bit of each language's font.
    font_bits: Vec<u32>,
}

pub(super) struct Glyph {
    /// Its place in the file.
    pub id: u16,
    pub letter: char,
    /// At a size of 1.
    pub advance: f32,
    font_bits: u32,
    grid: f32,
    outline: Outline,
}

enum Outline {
    Here(&'static [u8]),
    /// Its bytes in the second file.
    Apart(Range<usize>),
}

/// In pixels.
#[derive(Default)]
pub(super) struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// From the pen on the baseline to the top left.
    pub offset: [f32; 2],
    pub coverage: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Width {
    Usual,
    /// About as narrow as a typeface's own condensed cut.
    Condensed,
}

impl Width {
    pub fn share(self) -> f32 {
        match self {
            Self::Usual => 1.0,
            Self::Condensed => 0.8,
        }
    }
}

enum Stroke {
    Line([Point; 2]),
    Curve([Point; 4]),
}

impl Font {
    fn read(file: &'static [u8]) -> Self {
        let names = file.split(|byte| *byte == b'\n').next().unwrap_or_default();
        let bit_of = |language: Language| {
            let mut fonts = names.split(|byte| *byte == b',');
            fonts.position(|name| name == language.font().as_bytes()).map_or(0, |place| 1 << place)
        };
        let mut rest = &file[names.len() + 1..];
        let index: Vec<[u32; 6]> =
            (0..take_number(&mut rest)).map(|_| [(); 6].map(|_| take_number(&mut rest))).collect();
        let mut glyphs = Vec::with_capacity(index.len());
        let (mut code, mut end_apart) = (0, 0);
        for (id, [step, font_bits, width, grid, is_apart, length]) in (0..).zip(index) {
            let length = length as usize;
            let outline = if is_apart == 1 {
                end_apart += length;
                Outline::Apart(end_apart - length..end_apart)
            } else {
                let own;
                (own, rest) = rest.split_at(length);
                Outline::Here(own)
            };
            code += step;
            let letter = char::from_u32(code).unwrap_or_default();
            let (advance, grid) = (width as f32 / EM, grid as f32 / EM);
            glyphs.push(Glyph { id, letter, advance, font_bits, grid, outline });
        }
        Self { glyphs, font_bits: Language::all().map(bit_of).collect() }
    }

    /// The letter as `language` writes it, or else as any does, or else a question mark.
    pub fn glyph(&self, letter: char, language: Language) -> &Glyph {
        let ascii = |letter: char| &self.glyphs[letter as usize - ' ' as usize];
        if matches!(letter, ' '..='~') {
            return ascii(letter);
        }
        let first = self.glyphs.partition_point(|glyph| glyph.letter < letter);
        let mut forms = self.glyphs[first..].iter().take_while(|glyph| glyph.letter == letter);
        let own = forms.clone().find(|glyph| self.is_own(glyph, language));
        own.or_else(|| forms.next()).unwrap_or(ascii('?'))
    }

    /// Whether the glyph was cut for the language's font.
    pub fn is_own(&self, glyph: &Glyph, language: Language) -> bool {
        glyph.font_bits & self.font_bits[language.place()] != 0
    }
}

impl Glyph {
    pub fn is_blank(&self) -> bool {
        self.packed_strokes().is_empty()
    }

    /// `size` is the pixels to an em.
    pub fn rasterise(&self, size: f32, width: Width) -> Bitmap {
        let strokes = self.strokes([size * width.share() * self.grid, size * self.grid]);
        let points = || strokes.iter().flat_map(Stroke::points);
        let Some(&first) = points().next() else { return Bitmap::default() };
        let least = points().fold(first, |a, b| point(a.x.min(b.x), a.y.min(b.y)));
        let most = points().fold(first, |a, b| point(a.x.max(b.x), a.y.max(b.y)));
        let corner = point(least.x.floor(), least.y.floor());
        let [width, height] = [most.x - corner.x, most.y - corner.y].map(|to| to.ceil() as usize);

        let mut raster = Rasterizer::new(width, height);
        for stroke in &strokes {
            match *stroke {
                Stroke::Line([from, to]) => raster.draw_line(from - corner, to - corner),
                Stroke::Curve(points) => {
                    let [from, early, late, to] = points.map(|place| place - corner);
                    raster.draw_cubic(from, early, late, to);
                }
            }
        }
        let mut coverage = vec![0; width * height];
        raster.for_each_pixel(|index, share| coverage[index] = (share * 255.0).round() as u8);
        Bitmap { width, height, offset: [corner.x, corner.y], coverage }
    }

    fn packed_strokes(&self) -> &'static [u8] {
        match &self.outline {
            Outline::Here(bytes) => bytes,
            Outline::Apart(bytes) => {
                let file = FETCHED_OUTLINES.get().map_or(BUILT_IN_EAST_ASIAN, Vec::as_slice);
                file.get(bytes.clone()).unwrap_or_default()
            }
        }
    }

    /// Closed contours, with y downwards. `scale` is the pixels to a step of the grid.
    fn strokes(&self, scale: [f32; 2]) -> Vec<Stroke> {
        let (mut strokes, mut rest) = (Vec::new(), self.packed_strokes());
        let (mut on_grid, mut start, mut pen) = ([0; 2], Point::default(), Point::default());
        while let Some((&head, after)) = rest.split_first() {
            rest = after;
            let mut next_point = |place: u8| {
                for (axis, coordinate) in (0..).zip(&mut on_grid) {
                    if head & 1 << (2 * place + axis) != 0 {
                        *coordinate += take_signed(&mut rest);
                    }
                }
                point(on_grid[0] as f32 * scale[0], -on_grid[1] as f32 * scale[1])
            };
            let (from, first) = (pen, next_point(0));
            pen = first;
            match head >> 6 {
                MOVE if strokes.is_empty() => start = first,
                MOVE => strokes.push(Stroke::Line([from, std::mem::replace(&mut start, first)])),
                CURVE => {
                    let second = next_point(1);
                    pen = next_point(2);
                    strokes.push(Stroke::Curve([from, first, second, pen]));
                }
                _ => strokes.push(Stroke::Line([from, first])),
            }
        }
        if pen != start {
            strokes.push(Stroke::Line([pen, start]));
        }
        strokes
    }
}

impl Stroke {
    fn points(&self) -> &[Point] {
        match self {
            Self::Line(points) => points,
            Self::Curve(points) => points,
        }
    }
}

fn take_number(bytes: &mut &[u8]) -> u32 {
    let length = bytes.iter().position(|byte| *byte < 0x80).map_or(0, |last| last + 1);
    let (number, rest) = bytes.split_at(length);
    *bytes = rest;
    number.iter().rfold(0, |higher, byte| higher << 7 | u32::from(byte & 0x7f))
}

fn take_signed(bytes: &mut &[u8]) -> i32 {
    let zigzag = take_number(bytes) as i32;
    if zigzag % 2 == 0 { zigzag / 2 } else { -(zigzag + 1) / 2 }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// The letters that the language would show as a question mark, or in another script's form.
    fn missing(text: &str, language: Language) -> String {
        let is_there = |letter: char| {
            let glyph = FONT.glyph(letter, language);
            let is_shared = FONT.is_own(glyph, Language::default());
            glyph.letter == letter && (is_shared || FONT.is_own(glyph, language))
        };
        text.chars().filter(|letter| !letter.is_control() && !is_there(*letter)).collect()
    }

    fn sources_in(folder: &Path) -> String {
        let paths = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
        let read = |path: &Path| std::fs::read_to_string(path).unwrap();
        paths.map(|path| if path.is_dir() { sources_in(&path) } else { read(&path) }).collect()
    }

    #[test]
    fn each_language_has_its_own_form_of_every_letter_that_it_shows() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut signs = (' '..='~').collect::<String>() + include_str!("../../assets/notices.txt");
        signs.extend(["src/screens", "src/fx"].map(|folder| sources_in(&root.join(folder))));
        for language in Language::all() {
            let file = root.join(format!("assets/locale/{}.txt", language.tag()));
            let file = std::fs::read_to_string(file).unwrap();
            let is_drawn = |line: &&str| !line.starts_with('#') && !line.starts_with("Spoken");
            let text = file.lines().filter(is_drawn).collect::<String>() + &signs;
            assert_eq!(missing(&text, language), "", "{}: run subset.sh", language.tag());
        }
    }

    #[test]
    fn a_letter_that_no_language_or_only_another_one_shows_is_found_missing() {
        assert_eq!(missing("a한뷁语", Language::for_locale("ko")), "뷁语");
    }

    #[test]
    fn japanese_and_chinese_write_some_letters_alike_and_some_differently() {
        let [japanese, chinese] = ["ja", "zh"].map(Language::for_locale);
        let is_alike = |letter| FONT.glyph(letter, japanese).id == FONT.glyph(letter, chinese).id;
        assert!(is_alike('日') && !is_alike('直'));
    }

    #[test]
    fn only_a_language_that_names_a_font_needs_the_second_file() {
        let apart = FONT.glyphs.iter().filter(|glyph| matches!(glyph.outline, Outline::Apart(_)));
        let bytes: usize = apart.clone().map(|glyph| glyph.packed_strokes().len()).sum();
        assert_eq!(bytes, BUILT_IN_EAST_ASIAN.len());
        let names: String = Language::all().map(Language::name).collect();
        assert!(apart.clone().all(|glyph| !names.contains(glyph.letter)));
        for language in Language::all() {
            let needs_it = apart.clone().any(|glyph| FONT.is_own(glyph, language));
            assert_eq!(needs_it, !language.font().is_empty(), "{}", language.tag());
        }
    }

    #[test]
    fn every_outline_is_closed_and_has_ink() {
        for glyph in FONT.glyphs.iter().filter(|glyph| !glyph.is_blank()) {
            for size in [1.0, 9.0, 25.0, 64.0] {
                let Bitmap { width, height, coverage, .. } = glyph.rasterise(size, Width::Usual);
                assert!(width.max(height) as f32 <= 1.3 * size + 2.0, "{}", glyph.letter);
                assert!(size < 25.0 || coverage.contains(&255), "{}", glyph.letter);
            }
            let rise = |stroke: &Stroke| stroke.points().last().unwrap().y - stroke.points()[0].y;
            assert_eq!(
                glyph.strokes([1.0; 2]).iter().map(rise).sum::<f32>(),
                0.0,
                "{}",
                glyph.letter
            );
        }
    }
}
