use super::{geometry, labels};
use crate::app::tests::page::*;
use crate::rules::{Cell, Game, Mark, Shape};
use crate::series::{Event, Overlay, Player};

fn names(page: &Page) -> Vec<String> {
    let board = page.model.board_view();
    board.cells.iter().map(|state| state.name(board.shape)).collect()
}

/// Each label as "text@x,y class".
fn labels(page: &Page) -> Vec<String> {
    let text = |label: labels::Label| {
        format!("{}@{},{} {}", label.text, label.at.0, label.at.1, label.class)
    };
    page.model.board_view().labels.into_iter().map(text).collect()
}

fn showing(overlay: Overlay, link: &str) -> Page {
    let mut page = Page::open(link);
    page.send(Event::OverlayChosen(overlay));
    page.wait_until_idle();
    page
}

#[test]
fn cells_say_what_they_hold_and_a_win_is_struck_through() {
    let mut page = Page::open("moves=a1b1&board=2x2");
    assert_eq!(names(&page), ["a2, empty", "b2, empty", "a1, X", "b1, O, last move"]);
    assert!(page.drawings().last_move.unwrap().starts_with("M150 150m"));
    page.play("b2");
    assert_eq!(names(&page)[1..3], ["b2, X, last move, winning line", "a1, X, winning line"]);
    assert_eq!(page.drawings().winning_lines.unwrap(), "M150 50L50 150");
    assert_eq!(page.drawings().last_move, None);
}

#[test]
fn the_one_tab_stop_starts_in_the_centre_and_follows_the_focus() {
    let stops = |page: &Page| {
        let cells = page.model.board_view().cells;
        cells.iter().filter(|state| state.is_cursor).map(|state| state.cell).collect::<Vec<_>>()
    };
    let mut page = Page::open("board=7x5");
    assert_eq!(stops(&page), [page.cell("d3")]);
    let corner = page.cell("g1");
    page.send(board::Message::Focused(corner));
    assert_eq!(stops(&page), [corner]);
    page.follow(FRIENDS);
    page.send(board::Message::Focused(corner));
    assert_eq!(stops(&page), [page.cell("b2")]);
}

#[test]
fn only_a_cell_that_can_be_played_gets_a_preview() {
    let mut page = Page::open("moves=b2&board=3x3");
    let previews = |page: &Page, name| {
        let shown = page.model.board.preview(board::MARKS, Some(page.cell(name))).map(|it| it.0);
        Mark::BOTH.map(|mark| shown == Some(board::MARKS[mark]))
    };
    assert_eq!([previews(&page, "a1"), previews(&page, "b2")], [[false, true], [false, false]]);
    page.send(Event::PlayerChosen(Mark::O, Player::Auto));
    assert_eq!(previews(&page, "a1"), [false, false]);
}

#[test]
fn a_touch_aims_and_a_second_or_place_plays() {
    let mut page = Page::open("board=19x19");
    let touch = |page: &mut Page, name| page.send(board::Message::Touched(page.cell(name)));
    touch(&mut page, "b2");
    touch(&mut page, "b18");
    assert_eq!((page.count(), page.help()), (0, "Tap there again to play it.".into()));
    assert_eq!(page.drawings().guides.unwrap(), "M0 150H1900M150 0V1900");
    page.press("Place");
    touch(&mut page, "b18");
    assert_eq!(page.model.board.aimed, None);
    touch(&mut page, "c3");
    touch(&mut page, "c3");
    touch(&mut page, "d4");
    assert_eq!(page.moves(), "b18c3");
    page.send(Event::Undo);
    assert_eq!(page.model.board.aimed, None);
}

#[test]
fn a_hint_rings_its_cell() {
    let mut page = Page::open("moves=a3b2b3&board=3x3");
    page.send(play::Message::Hint);
    page.wait();
    assert!(page.drawings().suggested.unwrap().starts_with("M250 50m"));
}

#[test]
fn sums_stand_in_the_margin_or_else_round_the_cursor() {
    let page = showing(Overlay::LineSums, "moves=a3a2b3&board=3x3");
    assert_eq!(
        labels(&page)[..3],
        ["−2@310,50 number sum", "0@50,-10 number sum", "−1@-10,-10 number sum"]
    );
    assert_eq!(labels(&page)[5], "0@310,-10 number sum");
    assert!(page.model.spoken_sums().starts_with(" the top row: −2."));
    assert!(page.help().starts_with("Each line’s sum"));

    let mut page = showing(Overlay::LineSums, "moves=a9&board=9x9");
    page.send(board::Message::Focused(page.cell("a9")));
    assert_eq!(
        labels(&page),
        ["−1@450,50 badge sum", "−1@50,450 badge sum", "−1@450,450 badge sum"]
    );
    assert!(page.help().contains("through a9"));
}

#[test]
fn priorities_pick_out_the_highest_and_thin_out_on_large_boards() {
    let page = showing(Overlay::Priorities, "moves=a3a2b3b2a1&board=3x3");
    assert_eq!(names(&page)[2], "c3, empty, priority 4");
    assert_eq!(labels(&page)[1..3], ["−1@117,16 number", "4@250,50 badge best"]);
    assert_eq!(labels(&showing(Overlay::Priorities, "moves=a1&board=9x9")).len(), 80);
    assert_eq!(labels(&showing(Overlay::Priorities, "board=15x15")).len(), 49);
    let over = showing(Overlay::Priorities, "moves=a1b1b2&board=2x2");
    assert_eq!((labels(&over).len(), over.help()), (0, String::new()));
}

#[test]
fn outcomes_are_only_ever_those_of_the_position_on_the_board() {
    let mut page = showing(Overlay::Outcomes, "moves=a3a2b3b2a1&board=3x3");
    assert_eq!(labels(&page)[..2], ["D@250,50 badge", "W1@250,150 badge best"]);
    assert_eq!(names(&page)[7], "b1, empty, loses in 1 move");
    page.play("c3");
    assert_eq!(labels(&page).len(), 0);
    page.wait_until_idle();
    assert_eq!(labels(&page).len(), 3);
}

#[test]
fn a_review_numbers_only_the_moves_that_are_tried() {
    let mut page = Page::open("moves=a1b1&board=3x3");
    page.send(play::Message::Review);
    assert_eq!(labels(&page), [""; 0]);
    page.play("a2 b2 a3");
    assert_eq!(names(&page)[4], "b2, O, move 2");
    assert_eq!(
        labels(&page),
        ["3@17,16 number on-won", "1@17,116 number on-won", "2@117,116 number on-o"]
    );
}

#[test]
fn coordinates_lie_inside_the_drawing() {
    let shape = Shape::new(3, 2, 2).unwrap();
    let placed: Vec<_> =
        labels::coordinates(shape).into_iter().map(|label| (label.text, label.at)).collect();
    let expected =
        [("a", (50, 188)), ("b", (150, 188)), ("c", (250, 188)), ("2", (12, 50)), ("1", (12, 150))];
    assert_eq!(placed, expected.map(|(text, at)| (text.into(), at)));
    assert_eq!(geometry::extent(shape, geometry::margin(shape, false)), [306, 206]);
}

#[test]
fn a_cell_beyond_the_board_is_dropped() {
    let mut page = Page::open(FRIENDS);
    page.send(board::Message::Focused(Cell::new(9)));
    assert_eq!(page.model.board.cursor, page.cell("b2"));
}

#[test]
fn a_board_has_coordinates_only_while_something_names_a_cell() {
    let has_them = |page: &Page| page.model.board_view().has_coordinates;
    assert_eq!(["board=5x5", "board=15x15"].map(|link| has_them(&Page::open(link))), [false; 2]);
    let mut page = Page::open("moves=a3b2b3&board=3x3");
    page.send(play::Message::Hint);
    page.wait();
    assert!(has_them(&page));
    page.play("c3");
    assert!(!has_them(&page));
    page.send(play::Message::Review);
    assert!(has_them(&page));
    assert!(has_them(&showing(Overlay::LineSums, "line=4&board=5x5")));
}

#[test]
fn a_picture_shows_every_mark_and_nothing_beyond_the_board() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for _ in 0..2_000 {
        let shape = Shape::new(rng.usize(3..=19), rng.usize(2..=19), 3).unwrap();
        let count = rng.usize(..4);
        let cells: Vec<_> = (0..count).map(|_| Cell::new(rng.usize(..shape.area()))).collect();
        let game = Game::from_opening(shape, Mark::X, &cells);
        let cells = game.moves();
        let picture = board::Picture::new(&game, board::PieceSet::Stones);
        let numbers: Vec<usize> =
            picture.view_box.split(' ').map(|it| it.parse::<usize>().unwrap() / 100).collect();
        let (columns, rows) =
            (numbers[0]..numbers[0] + numbers[2], numbers[1]..numbers[1] + numbers[3]);
        assert!(columns.end <= shape.columns() && rows.end <= shape.rows());
        for (column, row) in cells.iter().map(|&cell| shape.locate(cell)) {
            assert!(columns.contains(&column) && rows.contains(&row));
        }
    }
}
