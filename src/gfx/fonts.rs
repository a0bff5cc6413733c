//! The faces, and the shapes and sizes of their glyphs. For a character that the embedded faces
//! lack, the host may add another.

use std::collections::{HashMap, HashSet};

use ab_glyph::{Font, FontRef, point};
use glam::{Vec2, uvec2, vec2};
use unicode_normalization::{UnicodeNormalization, char::canonical_combining_class};

use super::atlas::Bitmap;

/// Glyphs start on thirds of a pixel, so small text is both sharp and evenly spaced.
pub const PHASES: usize = 3;
/// Unicode's combining classes for accents that are centred on their letter.
const ABOVE: u8 = 230;
const BELOW: u8 = 220;
/// The least room between a letter and an accent over it, in ems.
const ACCENT_GAP: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Text,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub weight: Weight,
    pub character: char,
    pub quarter_pixels: u32,
    pub phase: usize,
}

/// A face from the host, and the characters to draw with it in either weight.
pub struct Fallback {
    pub face: FontRef<'static>,
    pub characters: Vec<char>,
}

pub struct Fonts {
    text: FontRef<'static>,
    heavy: FontRef<'static>,
    fallbacks: Vec<FontRef<'static>>,
    fallback_of: HashMap<char, usize>,
    /// The host is asked for each character only once.
    ever_lacked: HashSet<char>,
    newly_lacked: Vec<char>,
}

impl Default for Fonts {
    fn default() -> Self {
        let embedded = |file| FontRef::try_from_slice(file).expect("the fonts are embedded");
        Self {
            text: embedded(include_bytes!("../../assets/fonts/text.otf")),
            heavy: embedded(include_bytes!("../../assets/fonts/heavy.otf")),
            fallbacks: Vec::new(),
            fallback_of: HashMap::new(),
            ever_lacked: HashSet::new(),
            newly_lacked: Vec::new(),
        }
    }
}

/// What is drawn for `text`. Accents are joined to their letters where Unicode has the pair, and
/// joiners, direction marks and variation selectors are left out.
pub fn characters(text: &str) -> impl Iterator<Item = char> {
    text.nfc().filter(|character| {
        !matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
    })
}

pub fn is_accent(character: char) -> bool {
    matches!(canonical_combining_class(character), ABOVE | BELOW)
}

fn units_per_em(face: &FontRef) -> f32 {
    face.units_per_em().expect("a face that parses has an em")
}

impl Fonts {
    /// Whether the embedded faces have it.
    pub fn has(&self, character: char) -> bool {
        [&self.text, &self.heavy].iter().all(|face| face.glyph_id(character).0 != 0)
    }

    pub fn note_lacking(&mut self, text: &str) {
        for character in characters(text).filter(|character| !character.is_ascii()) {
            if !self.has(character) && self.ever_lacked.insert(character) {
                self.newly_lacked.push(character);
            }
        }
    }

    /// The characters that have been found lacking since the last call.
    pub fn take_lacking(&mut self) -> Vec<char> {
        std::mem::take(&mut self.newly_lacked)
    }

    pub fn add(&mut self, Fallback { face, characters }: Fallback) {
        let index = self.fallbacks.len();
        self.fallbacks.push(face);
        self.fallback_of.extend(characters.into_iter().map(|character| (character, index)));
    }

    fn face(&self, character: char, weight: Weight) -> &FontRef<'static> {
        match (self.fallback_of.get(&character), weight) {
            (Some(&index), _) => &self.fallbacks[index],
            (None, Weight::Text) => &self.text,
            (None, Weight::Heavy) => &self.heavy,
        }
    }

    /// In ems.
    pub fn advance(&self, character: char, weight: Weight) -> f32 {
        if is_accent(character) {
            return 0.0;
        }
        let face = self.face(character, weight);
        face.h_advance_unscaled(face.glyph_id(character)) / units_per_em(face)
    }

    /// The bottom left and top right of a glyph's ink, in ems with y upwards.
    fn ink(&self, character: char, weight: Weight) -> (Vec2, Vec2) {
        let face = self.face(character, weight);
        let bounds = face.outline(face.glyph_id(character)).map(|outline| outline.bounds);
        let bounds = bounds.unwrap_or_default();
        let [a, b] = [bounds.min, bounds.max].map(|at| vec2(at.x, at.y) / units_per_em(face));
        (a.min(b), a.max(b))
    }

    /// Where an accent starts from its letter's start, in ems with y downwards. The two may be of
    /// different faces, so neither's own placing can be trusted.
    pub fn accent_offset(&self, accent: char, letter: char, weight: Weight) -> Vec2 {
        let (letter_min, letter_max) = self.ink(letter, weight);
        let (accent_min, accent_max) = self.ink(accent, weight);
        let lift = match canonical_combining_class(accent) {
            ABOVE => (letter_max.y + ACCENT_GAP - accent_min.y).max(0.0),
            _ => 0.0,
        };
        vec2((letter_min + letter_max - accent_min - accent_max).x / 2.0, -lift)
    }

    pub fn rasterise(&self, glyph: Glyph) -> Bitmap {
        let face = self.face(glyph.character, glyph.weight);
        let scale = glyph.quarter_pixels as f32 / 4.0 * face.height_unscaled() / units_per_em(face);
        let placed = face
            .glyph_id(glyph.character)
            .with_scale_and_position(scale, point(glyph.phase as f32 / PHASES as f32, 0.0));
        let Some(outline) = face.outline_glyph(placed) else { return Bitmap::default() };
        let bounds = outline.px_bounds();
        let size = uvec2(bounds.width() as u32, bounds.height() as u32);
        let mut pixels = vec![[0; 4]; (size.x * size.y) as usize];
        outline.draw(|x, y, coverage| {
            pixels[(y * size.x + x) as usize] = [(coverage * 255.0) as u8; 4]
        });
        Bitmap { size, offset: vec2(bounds.min.x, bounds.min.y), pixels }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::gfx::{Canvas, Color, Look, Style};

    /// 2048 units to the em, and every advance half an em. `Ж` is a bar as wide as that and an em
    /// high, the combining acute is a square of a quarter em, and `東` has no outline.
    pub const TEST_FACE: &[u8] = include_bytes!("../../assets/fonts/test.ttf");

    fn add_test_face(canvas: &mut Canvas) {
        let face = FontRef::try_from_slice(TEST_FACE).unwrap();
        canvas.add_fallback(Fallback { face, characters: vec!['Ж', '\u{301}'] });
    }

    /// Paints text in a backdrop, 40 pixels to the em. Returns the two corners of each glyph drawn.
    fn write(canvas: &mut Canvas, text: &str) -> Vec<[[f32; 2]; 2]> {
        canvas.paint(uvec2(1280, 720), Look::default(), |canvas| {
            canvas.backdrop(text, |canvas| {
                canvas.text(text, vec2(100.0, 85.4), Style::body(40.0, Color::WHITE));
            })
        });
        canvas.frame.vertices.chunks(4).map(|quad| [quad[0].pixel, quad[2].pixel]).collect()
    }

    #[test]
    fn each_lacking_character_is_asked_for_once() {
        let mut canvas = Canvas::default();
        write(&mut canvas, "Łódź ЖЖ 東\u{fe00}");
        assert_eq!(canvas.take_lacking(), ['Ж', '東']);
        write(&mut canvas, "Ж");
        assert_eq!(canvas.take_lacking(), []);
    }

    #[test]
    fn a_backdrop_is_drawn_again_with_a_new_face_at_that_faces_own_scale() {
        let mut canvas = Canvas::default();
        write(&mut canvas, "ЖЖ");
        add_test_face(&mut canvas);
        assert_eq!(
            write(&mut canvas, "ЖЖ"),
            [[[100.0, 60.0], [120.0, 100.0]], [[120.0, 60.0], [140.0, 100.0]]]
        );
    }

    #[test]
    fn an_accent_stands_over_its_letter_and_takes_no_room() {
        let mut canvas = Canvas::default();
        add_test_face(&mut canvas);
        let glyphs = write(&mut canvas, "Ж\u{301}Ж");
        assert_eq!(glyphs[1..], [[[105.0, 48.0], [115.0, 58.0]], [[120.0, 60.0], [140.0, 100.0]]]);
    }

    #[test]
    fn decomposed_letters_are_drawn_as_whole_ones() {
        let mut canvas = Canvas::default();
        assert_eq!(write(&mut canvas, "e\u{301}か\u{3099}"), write(&mut canvas, "éが"));
        assert_eq!(canvas.take_lacking(), []);
    }
}
