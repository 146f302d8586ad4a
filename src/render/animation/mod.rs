//! Frames to a looping GIF. Each frame stores only what changed since the one before.

mod colours;

use std::borrow::Cow;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use self::colours::{ColourTable, TRANSPARENT};
use super::palette::Rgba;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    /// Empty before the first frame.
    previous: Vec<Rgba>,
}

impl Animation {
    pub fn new(width: u16, height: u16) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, width: width.into(), previous: Vec::new() })
    }

    pub fn add(&mut self, pixels: &[Rgba], centiseconds: u16) -> Result<(), EncodingError> {
        let rows = self.changed_rows(pixels);
        let strip = rows.start * self.width..rows.end * self.width;
        let changes = strip.map(|at| self.change(pixels, at));

        let colours = ColourTable::new(changes.clone().flatten());
        // The frame before shows through wherever nothing changed.
        let entries = changes.map(|change| change.map_or(TRANSPARENT, |colour| colours.entry(colour)));
        let frame = Frame {
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            top: rows.start as u16,
            width: self.width as u16,
            height: rows.len() as u16,
            palette: Some(colours.to_rgb()),
            buffer: Cow::Owned(entries.collect()),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame)?;
        self.previous = pixels.to_vec();
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    /// A pixel's colour, if it differs from the frame before.
    fn change(&self, pixels: &[Rgba], at: usize) -> Option<Rgba> {
        let colour = pixels[at];
        (self.previous.get(at) != Some(&colour)).then_some(colour)
    }

    /// From the first row that changed to the last. A frame cannot be empty, so it is the top row if none did.
    fn changed_rows(&self, pixels: &[Rgba]) -> Range<usize> {
        let changed = |&at: &usize| self.change(pixels, at).is_some();
        let first = (0..pixels.len()).find(changed).unwrap_or(0);
        let last = (0..pixels.len()).rfind(changed).unwrap_or(0);
        first / self.width..last / self.width + 1
    }
}
