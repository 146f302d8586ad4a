//! Chooses the 255 colours that a GIF frame may have.
//!
//! Frames are flat colours with soft edges, so keeping the commonest exactly, rather than
//! averaging, leaves the flat areas true and free of flicker.

use std::cmp::Reverse;

use crate::render::palette::Rgba;

/// The table's first entry. The colours follow it.
pub const TRANSPARENT: u8 = 0;
const MOST_COLOURS: usize = 255;
const BUCKETS: usize = 1 << 16;

pub struct ColourTable {
    colours: Vec<Rgba>,
    entry_of_bucket: Vec<u8>,
}

impl ColourTable {
    pub fn commonest(pixels: impl Iterator<Item = Rgba>) -> Self {
        let mut buckets = vec![Bucket::default(); BUCKETS];
        for pixel in pixels {
            buckets[bucket_of(pixel)].add(pixel);
        }
        buckets.retain(|bucket| bucket.pixels > 0);
        buckets.sort_by_key(|bucket| Reverse(bucket.pixels));

        let colours: Vec<Rgba> = buckets.iter().take(MOST_COLOURS).map(|bucket| bucket.colour).collect();
        let mut entry_of_bucket = vec![TRANSPARENT; BUCKETS];
        for bucket in &buckets {
            entry_of_bucket[bucket_of(bucket.colour)] = nearest_entry(&colours, bucket.colour);
        }
        Self { colours, entry_of_bucket }
    }

    /// The entry that stands for one of the pixels that the table was made from.
    pub fn entry(&self, pixel: Rgba) -> u8 {
        self.entry_of_bucket[bucket_of(pixel)]
    }

    /// Three bytes an entry, as a GIF has them.
    pub fn to_rgb(&self) -> Vec<u8> {
        // The transparent entry needs a colour too, which is never seen.
        let mut bytes = vec![0, 0, 0];
        for &[red, green, blue, _] in &self.colours {
            bytes.extend([red, green, blue]);
        }
        bytes
    }
}

/// The pixels of nearly the same colour.
#[derive(Clone, Default)]
struct Bucket {
    pixels: u32,
    /// The colour that most of them have, if there is one, by Boyer and Moore's majority vote.
    colour: Rgba,
    /// How many votes that colour is ahead by.
    lead: u32,
}

impl Bucket {
    fn add(&mut self, pixel: Rgba) {
        self.pixels += 1;
        if self.lead == 0 {
            self.colour = pixel;
        }
        if self.colour == pixel {
            self.lead += 1;
        } else {
            self.lead -= 1;
        }
    }
}

/// The top 5 bits of red, 6 of green and 5 of blue.
fn bucket_of([red, green, blue, _]: Rgba) -> usize {
    let red = usize::from(red >> 3);
    let green = usize::from(green >> 2);
    let blue = usize::from(blue >> 3);
    red << 11 | green << 5 | blue
}

fn nearest_entry(colours: &[Rgba], wanted: Rgba) -> u8 {
    let entries = (TRANSPARENT + 1..=u8::MAX).zip(colours);
    let nearest = entries.min_by_key(|&(_, &colour)| squared_distance(colour, wanted));
    nearest.map_or(TRANSPARENT, |(entry, _)| entry)
}

fn squared_distance(one: Rgba, other: Rgba) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
}
