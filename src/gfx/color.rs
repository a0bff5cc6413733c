//! Colours and their arithmetic.

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color([u8; 4]);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (f32::from(a) * opacity.clamp(0.0, 1.0)).round() as u8])
    }

    /// `share` of the way from this colour to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// Darks darker and lights lighter.
    pub fn contrasted(self) -> Self {
        let [r, g, b, a] = self.0;
        let steeper = |channel: u8| ((f32::from(channel) - 31.0) * 1.3) as u8;
        Self([steeper(r), steeper(g), steeper(b), a])
    }

    pub fn premultiplied(self) -> [u8; 4] {
        let [r, g, b, a] = self.0;
        let scaled = |channel: u8| ((u16::from(channel) * u16::from(a) + 127) / 255) as u8;
        [scaled(r), scaled(g), scaled(b), a]
    }

    pub fn fractions(self) -> [f32; 4] {
        self.0.map(|channel| f32::from(channel) / 255.0)
    }

    pub fn css(self) -> String {
        format!("#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}
