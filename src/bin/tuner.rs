//! Rewrites the engine's weights. `scripts/tune` runs it, from the project's folder.

fn main() -> std::io::Result<()> {
    std::fs::write("src/engine/network/weights.rs", tictactoe::engine::tune())
}
