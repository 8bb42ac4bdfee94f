//! Rewrites the list of puzzles. `scripts/puzzles` runs it, from the project's folder.

fn main() -> std::io::Result<()> {
    std::fs::write("public/app/puzzles.txt", tictactoe::formats::puzzles::make())
}
