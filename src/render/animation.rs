//! Frames to a looping GIF.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::palette::Rgba;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    previous: Vec<Rgba>,
}

impl Animation {
    pub fn new(width: u16, height: u16) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, width: width.into(), previous: Vec::new() })
    }

    /// Stores only what changed since the frame before.
    pub fn add(&mut self, pixels: &[Rgba], centiseconds: u16) -> Result<(), EncodingError> {
        let changed = |at: usize| self.previous.get(at) != Some(&pixels[at]);
        let top = (0..pixels.len()).find(|&at| changed(at)).unwrap_or(0) / self.width;
        let bottom = (0..pixels.len()).rfind(|&at| changed(at)).unwrap_or(0) / self.width + 1;
        let strip = top * self.width..bottom * self.width;
        let colours = Colours::commonest(&mut strip.clone().filter(|&at| changed(at)).map(|at| pixels[at]));
        let indices =
            strip.map(|at| if changed(at) { colours.index[bucket(pixels[at])] } else { UNCHANGED }).collect();
        self.encoder.write_frame(&Frame {
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: self.width as u16,
            height: (bottom - top) as u16,
            palette: Some(colours.table),
            buffer: Cow::Owned(indices),
            ..Frame::default()
        })?;
        self.previous = pixels.to_vec();
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

const UNCHANGED: u8 = 0;

/// A frame's colour table. Frames are flat colours with soft edges, so keeping the commonest
/// exactly, rather than averaging, leaves the flat areas true and free of flicker.
struct Colours {
    table: Vec<u8>,
    /// The entry for each [`bucket`].
    index: Vec<u8>,
}

fn bucket([red, green, blue, _]: Rgba) -> usize {
    usize::from(red >> 3) << 11 | usize::from(green >> 2) << 5 | usize::from(blue >> 3)
}

impl Colours {
    fn commonest(pixels: &mut dyn Iterator<Item = Rgba>) -> Self {
        // For each bucket: its pixels, and its majority colour with that colour's lead.
        let mut buckets = vec![(0_u32, [0; 4], 0_u32); 1 << 16];
        for pixel in pixels {
            let (count, colour, lead) = &mut buckets[bucket(pixel)];
            *count += 1;
            if *lead == 0 {
                *colour = pixel;
            }
            *lead = if *colour == pixel { *lead + 1 } else { *lead - 1 };
        }
        let mut used: Vec<(u32, Rgba)> = Vec::new();
        for &(count, colour, _) in buckets.iter().filter(|bucket| bucket.0 > 0) {
            used.insert(used.partition_point(|other| other.0 >= count), (count, colour));
        }
        let (kept, mut index) = (&used[..used.len().min(255)], vec![0; buckets.len()]);
        for &(_, colour) in &used {
            let distance =
                |other: Rgba| (0..3).map(|at| u32::from(colour[at].abs_diff(other[at])).pow(2)).sum::<u32>();
            index[bucket(colour)] = kept
                .iter()
                .zip(1..=u8::MAX)
                .min_by_key(|((_, other), _)| distance(*other))
                .map_or(0, |(_, entry)| entry);
        }
        let table = [0; 3]
            .into_iter()
            .chain(kept.iter().flat_map(|&(_, [red, green, blue, _])| [red, green, blue]))
            .collect();
        Self { table, index }
    }
}
