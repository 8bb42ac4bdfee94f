//! Written by `scripts/calibrate`: what turns the search's points into chances.

/// The log-odds of the side to move are `SLOPE` times its points, plus `BIAS`.
pub const SLOPE: f32 = 0.00437;
pub const BIAS: f32 = -0.085;
