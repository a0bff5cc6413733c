//! Choosing the few colours that stand for many, by splitting the group that varies most.
//!
//! No step takes more than a few milliseconds, so it can run between frames where there are no threads.

use std::ops::Range;

use glam::Vec3;

/// Colours are told apart by this many bits of each channel.
const BITS: u32 = 6;
const CELLS: usize = 1 << (3 * BITS);
/// A palette has at most this many colours, so this is the index of none of them.
pub const NO_COLOR: u8 = 255;

fn cell_of([red, green, blue, _]: [u8; 4]) -> usize {
    [red, green, blue]
        .into_iter()
        .fold(0, |cell, part| cell << BITS | usize::from(part) >> (8 - BITS))
}

fn color_of(cell: usize) -> Vec3 {
    const MOST: usize = (1 << BITS) - 1;
    Vec3::from([2, 1, 0].map(|place| (cell >> (place * BITS) & MOST) as f32)) * 255.0 / MOST as f32
}

/// How often each colour has been seen.
pub struct Histogram(Vec<u32>);

impl Default for Histogram {
    fn default() -> Self {
        Self(vec![0; CELLS])
    }
}

impl Histogram {
    pub fn add(&mut self, pixels: &[[u8; 4]]) {
        pixels.iter().for_each(|&pixel| self.0[cell_of(pixel)] += 1);
    }
}

struct Shade {
    cell: usize,
    color: Vec3,
    weight: f32,
}

/// Shades that lie side by side in the list, and will share one colour.
struct Group {
    shades: Range<usize>,
    mean: Vec3,
    /// The squared error in each channel.
    spread: Vec3,
}

impl Group {
    fn of(all: &[Shade], shades: Range<usize>) -> Self {
        let own = || all[shades.clone()].iter();
        let weight: f32 = own().map(|shade| shade.weight).sum();
        let mean = own().map(|shade| shade.color * shade.weight).sum::<Vec3>() / weight;
        let error = |shade: &Shade| (shade.color - mean) * (shade.color - mean) * shade.weight;
        Self { spread: own().map(error).sum(), mean, shades }
    }

    /// In two at its mean, across the channel that varies most.
    fn split(&self, all: &mut [Shade]) -> [Self; 2] {
        let channel = (0..3).find(|&channel| self.spread[channel] == self.spread.max_element());
        let (channel, mut middle) = (channel.unwrap_or_default(), self.shades.start);
        for index in self.shades.clone() {
            if all[index].color[channel] < self.mean[channel] {
                all.swap(index, middle);
                middle += 1;
            }
        }
        [self.shades.start..middle, middle..self.shades.end].map(|half| Self::of(all, half))
    }
}

pub struct Palette {
    colors: Vec<Vec3>,
    /// Each cell's colour, once that is known.
    indices: Vec<u8>,
}

impl Palette {
    pub fn of(Histogram(counts): &Histogram) -> Self {
        let seen = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
        // Weighed by area alone, the ground would take every entry and leave none for the cars.
        let shade = |(cell, &count): (usize, &u32)| Shade {
            cell,
            color: color_of(cell),
            weight: (count as f32).sqrt(),
        };
        let mut shades: Vec<Shade> = seen.map(shade).collect();
        let mut groups = vec![Group::of(&shades, 0..shades.len())];
        while groups.len() < NO_COLOR.into() {
            let error = |&index: &usize| groups[index].spread.element_sum() as u64;
            let Some(worst) = (0..groups.len()).max_by_key(error).filter(|worst| error(worst) > 0)
            else {
                break;
            };
            let halves = groups.swap_remove(worst).split(&mut shades);
            groups.extend(halves);
        }
        let mut indices = vec![NO_COLOR; CELLS];
        for (group, index) in groups.iter().zip(0..NO_COLOR) {
            shades[group.shades.clone()].iter().for_each(|shade| indices[shade.cell] = index);
        }
        Self { colors: groups.iter().map(|group| group.mean).collect(), indices }
    }

    pub fn rgb(&self) -> impl Iterator<Item = [u8; 3]> {
        self.colors.iter().map(|color| color.round().to_array().map(|part| part as u8))
    }

    pub fn index_of(&mut self, pixel: [u8; 4]) -> u8 {
        let cell = cell_of(pixel);
        if self.indices[cell] == NO_COLOR {
            let wanted = color_of(cell);
            let distances = self.colors.iter().map(|color| color.distance_squared(wanted) as u32);
            self.indices[cell] = distances.zip(0..NO_COLOR).min().map_or(0, |(_, index)| index);
        }
        self.indices[cell]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_bright_thing_keeps_its_colour_on_a_wide_shaded_ground() {
        let ground = (0..200_000u32)
            .map(|at| [(at % 60) as u8, (at / 60 % 90 + 60) as u8, (at % 47) as u8, 255]);
        let (car, unseen) = ([255, 40, 200, 255], [250, 50, 190, 255]);
        let pixels: Vec<_> = ground.chain([car; 20]).collect();
        let mut histogram = Histogram::default();
        histogram.add(&pixels);
        let mut palette = Palette::of(&histogram);
        let colors: Vec<_> = palette.rgb().collect();
        assert_eq!(colors.len(), 255);
        assert_eq!(palette.index_of(unseen), palette.index_of(car));
        for pixel in pixels {
            let shown = colors[usize::from(palette.index_of(pixel))];
            assert!(
                shown.iter().zip(pixel).all(|(shown, part)| shown.abs_diff(part) <= 10),
                "{pixel:?}"
            );
        }
    }
}
