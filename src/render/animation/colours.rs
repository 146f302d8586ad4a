//! Chooses the 255 colours that a GIF frame may have.
//!
//! Frames are flat colours, shades of them and soft edges. Each choice is the colour that would otherwise do the most
//! harm: its pixels times its distance from those chosen so far. So flat areas stay true and free of flicker, as they
//! would not with averages, and a rare colour that is like no other keeps its place.

use crate::render::palette::Rgba;

/// The table's first entry. The colours follow it.
pub const TRANSPARENT: u8 = 0;
const BUCKETS: usize = 1 << 18;

pub struct ColourTable {
    colours: Vec<Rgba>,
    entry_of_bucket: Vec<u8>,
}

impl ColourTable {
    pub fn new(pixels: impl Iterator<Item = Rgba>) -> Self {
        let mut buckets = vec![Bucket::default(); BUCKETS];
        for pixel in pixels {
            buckets[bucket_of(pixel)].add(pixel);
        }
        buckets.retain(|bucket| bucket.pixels > 0);

        let mut table = Self { colours: Vec::new(), entry_of_bucket: vec![TRANSPARENT; BUCKETS] };
        // How far each bucket is from the nearest colour in the table.
        let mut errors = vec![u32::MAX; buckets.len()];
        for entry in (TRANSPARENT + 1..=u8::MAX).take(buckets.len()) {
            let harm = |&index: &usize| u64::from(buckets[index].pixels) * u64::from(errors[index]);
            let worst = (0..buckets.len()).max_by_key(harm).unwrap_or(0);
            let chosen = buckets[worst].colour;
            table.colours.push(chosen);
            for (bucket, error) in buckets.iter().zip(&mut errors) {
                let distance = squared_distance(bucket.colour, chosen);
                if distance < *error {
                    *error = distance;
                    table.entry_of_bucket[bucket_of(bucket.colour)] = entry;
                }
            }
        }
        table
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

/// The top 6 bits of each channel.
fn bucket_of([red, green, blue, _]: Rgba) -> usize {
    let [red, green, blue] = [red, green, blue].map(|channel| usize::from(channel >> 2));
    red << 12 | green << 6 | blue
}

fn squared_distance(one: Rgba, other: Rgba) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
}
