//! The page. All of it is in the library, in `src/web/`.

fn main() {
    tictactoe::start_page();
}
