mod proofs;
mod solving;

const PUZZLES: &str = include_str!("../../../../public/app/puzzles.txt");
