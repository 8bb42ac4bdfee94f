//! Puzzles from the player's own games.

use super::*;

const DAY: u64 = 24 * 3_600;

/// A game against Easy that has been reviewed.
fn reviewed(link: &str, moves: &str) -> Page {
    let mut page = Page::open(link);
    page.play_both(moves);
    send(&mut page, play::Message::Review);
    page.send(review::Message::Close);
    page
}

fn due(page: &Page) -> usize {
    page.model.puzzle_progress.own.due(page.now).count()
}

#[test]
fn a_slip_comes_back_after_a_day_and_then_a_week_until_it_is_solved_cleanly_twice() {
    let mut page = reviewed("o=easy&board=3x3", "b2 a1 c3 a3 c1 a2");
    assert_eq!(page.model.puzzle_progress.summary(page.now), "From your own games: 1");
    for (is_clean, days) in [(false, 1), (true, 7), (true, 400)] {
        page = reloaded(&page);
        send(&mut page, Navigation::Chosen(Choice::Puzzles));
        let view = page.model.puzzles_view().unwrap();
        assert_eq!(
            (view.name().unwrap().as_str(), page.moves().as_str()),
            ("From your game", "b2a1c3a3")
        );
        assert_eq!(view.standing().unwrap(), "Move 5, against Easy");
        if !is_clean {
            miss(&mut page, 0);
        }
        solve(&mut page);
        page.now += days * DAY - 1;
        assert_eq!(due(&page), 0);
        page.now += 1;
    }
    send(&mut page, Navigation::Leave);
    send(&mut page, play::Message::Review);
    assert_eq!((due(&page), page.model.puzzle_progress.solved.len()), (0, 0));
}

#[test]
fn any_move_that_stops_the_threat_solves_an_own_defence_under_each_rule() {
    for rule in ["freestyle", "exact", "renju"] {
        let mut page =
            reviewed(&format!("o=easy&rule={rule}&board=15x15"), "h8 h9 g8 g9 i7 i9 a1 j9 k9 f9");
        send(&mut page, Navigation::Chosen(Choice::Puzzles));
        assert_eq!(
            (page.moves().as_str(), page.status().as_str()),
            ("h8h9g8g9i7i9", "Find a safe move"),
            "{rule}"
        );
        for (name, status) in [("f9", "Solved!"), ("j9", "Solved!"), ("a2", "Not that way")] {
            let (mut copy, cell) = (page.clone(), page.cell(name));
            play(&mut copy, cell);
            assert_eq!(copy.status(), status, "{rule} {name}");
        }
    }
}

#[test]
fn own_puzzles_are_in_the_export_and_a_record_from_elsewhere_makes_none() {
    let (page, mut other) =
        (reviewed("o=easy&board=3x3", "b2 a1 c3 a3 c1 a2"), Page::open(FRIENDS));
    other.paste("b2 a1 c3 a3 c1 a2");
    other.wait_until_idle();
    assert_eq!(due(&other), 0);
    other.send(Navigation::Chosen(Choice::MyGames));
    other.send(my_games::Message::FileRead(Ok(my_games::file::write(&page.save()))));
    assert_eq!(other.model.puzzle_progress.own, page.model.puzzle_progress.own);
}
