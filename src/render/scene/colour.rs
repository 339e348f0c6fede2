//! Colours, in sRGB.
//!
//! All are opaque, so that paper and screen show the same. What should look translucent is mixed
//! beforehand with the colour beneath it, by [`Colour::towards`].

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

impl Colour {
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self { red, green, blue }
    }

    /// From its three bytes, as in `0xff_80_00`.
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self { red, green, blue }
    }

    /// The colour `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |own: u8, other: u8| {
            (f32::from(own) * (1.0 - share) + f32::from(other) * share).round() as u8
        };
        Self::rgb(
            mix(self.red, other.red),
            mix(self.green, other.green),
            mix(self.blue, other.blue),
        )
    }
}
