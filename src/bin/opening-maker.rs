//! Rewrites the list of even openings. `scripts/openings` runs it, from the project's folder.

fn main() -> std::io::Result<()> {
    std::fs::write("src/engine/openings/list.txt", tictactoe::engine::make_openings())
}
