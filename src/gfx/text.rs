//! Type: styles, and lines and paragraphs set in them.

use glam::{Vec2, vec2};

use super::{
    Canvas, Color, Rect,
    atlas::AtlasKey,
    canvas::corners,
    centred,
    fonts::{Fonts, Glyph, PHASES, Weight, characters, is_accent},
};

/// The height of capitals as a share of the size. Text is placed by their middle.
const CAP_HEIGHT: f32 = 0.73;
const LINE_HEIGHT: f32 = 1.4;
/// A line that is too long shrinks as far as this share of its size, and is only then cut short.
const SMALLEST_FIT: f32 = 0.7;
const SLANT: f32 = 0.18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub color: Color,
    weight: Weight,
    align: Align,
    slant: f32,
    /// Extra room after each letter, as a share of the size.
    tracking: f32,
    scale: f32,
    width: f32,
}

impl Style {
    pub const fn body(size: f32, color: Color) -> Self {
        Self {
            size,
            color,
            weight: Weight::Text,
            align: Align::Left,
            slant: 0.0,
            tracking: 0.0,
            scale: 1.0,
            width: f32::INFINITY,
        }
    }

    pub const fn heavy(size: f32, color: Color) -> Self {
        Self { weight: Weight::Heavy, ..Self::body(size, color) }
    }

    /// Heavy and leaning: titles and big numbers.
    pub const fn display(size: f32, color: Color) -> Self {
        Self { slant: SLANT, ..Self::heavy(size, color) }
    }

    /// Small and spaced: the name over a figure.
    pub const fn label(size: f32, color: Color) -> Self {
        Self { tracking: 0.09, ..Self::heavy(size, color) }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    pub const fn right(self) -> Self {
        self.aligned(Align::Right)
    }

    /// For animation: unlike a new size, it adds nothing to the atlas.
    pub const fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// A longer line is made to fit; a paragraph wraps.
    pub const fn within(self, width: f32) -> Self {
        Self { width, ..self }
    }
}

impl Fonts {
    /// How far a character moves the pen. A mark that takes no room gets no tracking either.
    fn step(&self, character: char, style: &Style) -> f32 {
        let advance = self.advance(character, style.weight);
        if advance > 0.0 { (advance + style.tracking) * style.size } else { 0.0 }
    }

    fn width(&self, text: &str, style: &Style) -> f32 {
        characters(text).map(|character| self.step(character, style)).sum()
    }

    fn wrap<'a>(&self, text: &'a str, style: &Style) -> Vec<&'a str> {
        let (mut lines, mut start, mut fitted) = (Vec::new(), 0, 0);
        for (end, _) in unicode_linebreak::linebreaks(text) {
            if fitted > start && self.width(text[start..end].trim_end(), style) > style.width {
                lines.push(text[start..fitted].trim_end());
                start = fitted;
            }
            fitted = end;
        }
        lines.push(&text[start..]);
        lines
    }
}

impl Canvas {
    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        self.atlas.fonts.width(text, &style).min(style.width)
    }

    /// One line, with the middle of its capitals at `at.y`. Returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        self.atlas.fonts.note_lacking(text);
        let width = self.atlas.fonts.width(text, &style);
        if width > style.width {
            // In whole sizes, since each size costs room in the atlas.
            let size = (style.size * (style.width / width).max(SMALLEST_FIT)).floor();
            let smaller = Style { size, ..style };
            let fits = self.atlas.fonts.width(text, &smaller) <= style.width;
            let text = if fits { text.to_owned() } else { self.cut_short(text, &smaller) };
            return self.text(&text, at, smaller.within(f32::INFINITY));
        }
        let pixels = self.view().scale;
        let anchor = self.view().apply(at);
        let start = match style.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        let area = centred(at + Vec2::X * (width / 2.0 - start), vec2(width, style.size));
        self.note_text(area);
        #[cfg(test)]
        super::proofs::note_writing(self, text, area, style.color);
        let middle = style.size * CAP_HEIGHT / 2.0 * pixels;
        let baseline = (anchor.y + middle).round();
        let quarter_pixels = (style.size * pixels * 4.0).round().max(4.0) as u32;
        let mut pen = anchor.x - start * pixels;
        let (mut letter, mut letter_start) = (' ', pen);
        for character in characters(text) {
            let fonts = &self.atlas.fonts;
            let offset = if is_accent(character) {
                fonts.accent_offset(character, letter, style.weight) * style.size * pixels
            } else {
                (letter, letter_start) = (character, pen);
                Vec2::ZERO
            };
            pen += fonts.step(character, &style) * pixels;
            let thirds = ((letter_start + offset.x) * PHASES as f32).round() as i32;
            let (whole, phase) =
                (thirds.div_euclid(PHASES as i32), thirds.rem_euclid(PHASES as i32) as usize);
            if character.is_whitespace() {
                continue;
            }
            // Large glyphs are not worth three copies.
            let phase = if quarter_pixels > 4 * 32 { 0 } else { phase };
            let entry = self.atlas.entry(AtlasKey::Glyph(Glyph {
                weight: style.weight,
                character,
                quarter_pixels,
                phase,
            }));
            let quad = corners(entry.bounds).map(|corner| {
                let corner = corner + Vec2::Y * offset.y.round();
                let pixel =
                    vec2(whole as f32 - (corner.y + middle) * style.slant, baseline) + corner;
                anchor + (pixel - anchor) * style.scale
            });
            self.image(quad, entry.texels, style.color);
        }
        width
    }

    /// One line that fits in `area`, at its middle height. Returns its width.
    pub fn label(&mut self, text: &str, area: Rect, style: Style) -> f32 {
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.center().x,
            Align::Right => area.right(),
        };
        self.text(text, vec2(x, area.center().y), style.within(area.w))
    }

    fn cut_short(&self, text: &str, style: &Style) -> String {
        let fonts = &self.atlas.fonts;
        let mut room = style.width - fonts.step('…', style);
        let fits = |&character: &char| {
            room -= fonts.step(character, style);
            room >= 0.0
        };
        characters(text).take_while(fits).chain(['…']).collect()
    }

    /// Wrapped to the style's width. The last line takes all that is left over.
    pub fn lines(&self, text: &str, style: Style, max_lines: usize) -> Vec<String> {
        let mut lines = self.atlas.fonts.wrap(text, &style);
        let rest = lines.split_off(lines.len().min(max_lines).max(1) - 1).join(" ");
        lines.into_iter().map(str::to_owned).chain([rest]).collect()
    }

    /// Wrapped to fit `area`, and standing on its bottom edge.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) {
        let height = style.size * LINE_HEIGHT;
        let lines = self.lines(text, style.within(area.w), (area.h / height) as usize);
        for (line, from_bottom) in lines.iter().rev().zip(1u8..) {
            let y = area.bottom() - f32::from(from_bottom) * height;
            self.label(line, Rect { y, h: height, ..area }, style);
        }
    }
}
