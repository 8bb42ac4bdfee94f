//! Sums over lists of numbers, written so that the compiler can use vector instructions.

use wide::f32x8;

const LANES: usize = 8;

/// Adds `times` each of the `terms` to `sums`.
#[inline(always)]
pub fn add<const COUNT: usize>(sums: &mut [f32; COUNT], times: f32, terms: &[f32; COUNT]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
}

/// The compiler may not reorder a sum of floats, so this keeps several sums side by side.
#[inline(always)]
pub fn dot<const COUNT: usize>(first: &[f32; COUNT], second: &[f32; COUNT]) -> f32 {
    if COUNT < LANES {
        return first.iter().zip(second).map(|(first, second)| first * second).sum();
    }
    let pairs = first.as_chunks::<LANES>().0.iter().zip(second.as_chunks::<LANES>().0);
    let product =
        |(first, second): (&[f32; LANES], &[f32; LANES])| f32x8::new(*first) * f32x8::new(*second);
    let [a, b, c, d, e, f, g, h] =
        pairs.map(product).fold(f32x8::ZERO, |sum, it| sum + it).to_array();
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
