use super::*;
use crate::engine::Defence;
use crate::formats::worker::Answer;

#[test]
fn a_puzzle_of_each_kind_on_each_board_is_solved_and_leaves_the_own_game_alone() {
    for (area, task) in
        [9, 25, 225].map(|area| [(area, Task::Win(3)), (area, Task::Defend)]).concat()
    {
        let puzzle = first_of(area, task);
        let mut page = open(puzzle.number);
        let series = page.series().clone();
        let words = if task == Task::Defend { "Find the only defence" } else { "Win in 3 moves" };
        assert_eq!(page.status(), words);
        solve(&mut page);
        assert_eq!(page.model.puzzle_progress.solved, [puzzle.number]);
        assert_eq!(reloaded(&page).status(), "Solved!");
        assert_eq!(page.tools(), "Back to my game, Show me, Next puzzle*, Share");
        page.send(Navigation::Leave);
        assert_eq!(page.series(), &series);
    }
}

#[test]
fn a_wrong_move_is_shown_its_refutation_and_can_be_tried_again() {
    for puzzle in [first_of(25, Task::Win(2)), first_of(25, Task::Defend)] {
        let mut page = open(puzzle.number);
        for wrong in puzzle.game.board().free_cells().filter(|&cell| cell != puzzle.answer) {
            play(&mut page, wrong);
            let (game, name) = (page.game(), |cell| puzzle.game.shape().name(cell));
            let &[played, reply] = &game.moves()[puzzle.game.moves().len()..] else { panic!() };
            assert!(page.help().contains(&format!(
                "answers {} with {}",
                name(played),
                name(reply)
            )));
            assert!(!page.model.screen().is_persons_turn());
            page.press("Try again");
            assert_eq!(page.game(), puzzle.game);
        }
        assert!(page.model.puzzle_progress.solved.is_empty());
    }
}

#[test]
fn a_wrong_defence_is_shown_the_whole_loss() {
    let puzzle = first_of(225, Task::Defend);
    let mut page = open(puzzle.number);
    play(&mut page, Cell::new(0));
    let (help, before) = (page.help(), page.count());
    page.press("Show why");
    page.wait_until_idle();
    assert_eq!(page.game().outcome().unwrap().winner(), Some(puzzle.game.turn().other()));
    assert!(help.contains(&format!("wins in {} moves", (page.count() - before) / 2 + 1)));
}

#[test]
fn a_wrong_move_is_told_the_moves_that_were_left() {
    let mut page = open(first_of(225, Task::Win(3)).number);
    let answer = on_board(&page).answer;
    play(&mut page, answer);
    play(&mut page, Cell::new(0));
    assert!(page.help().starts_with("No win in 2 moves"), "{}", page.help());
}

#[test]
fn wins_that_need_a_quiet_move_are_accepted() {
    for (number, cell, left) in [(126, "i12", 4), (135, "h7", 5), (138, "h12", 4)] {
        let mut page = open(number);
        page.play(cell);
        page.wait_until_idle();
        assert_eq!(page.status(), format!("Win in {left} moves"), "{number}");
        solve(&mut page);
    }
}

#[test]
fn a_win_that_is_one_move_too_slow_is_not_denied() {
    let mut page = open(154);
    page.play("i8");
    page.wait_until_idle();
    assert_eq!(page.status(), "There is a quicker way");
    assert!(page.help().starts_with("i8 wins too"));
}

#[test]
fn a_move_that_is_not_settled_is_not_called_wrong_and_a_win_after_it_counts() {
    let mut page = open(first_of(225, Task::Win(4)).number);
    let line = shown(&page);
    page.send(board::Message::Chosen(line[0]));
    let defence = Defence { cell: line[1], result: DefenceResult::Unknown };
    page.reply(|job| matches!(job, Job::Ask(..)), Reply::Engine(Answer::Defend(defence)));
    page.wait_until_idle();
    assert_eq!((page.status(), page.offers()), ("3 moves left".into(), vec!["Try again"]));

    let mut doubter = page.clone();
    line[2..].iter().step_by(2).for_each(|&cell| play(&mut page, cell));
    assert_eq!((page.status(), page.model.puzzle_progress.level(2)), ("Solved!".into(), 4));

    play(&mut doubter, Cell::new(0));
    doubter.press("Try again");
    assert_eq!(doubter.game(), on_board(&doubter).game);
}

#[test]
fn show_me_goes_on_from_the_board_gives_up_and_solves_nothing() {
    let puzzle = first_of(225, Task::Win(4));
    let mut page = open(puzzle.number);
    let line = shown(&page);
    play(&mut page, line[0]);
    // Pressed before the computer has answered.
    page.send(board::Message::Chosen(line[2]));
    send(&mut page, SHOW_ME);
    assert_eq!(page.game().moves()[puzzle.game.moves().len()..], line);
    page.press("Done");
    assert_eq!(
        (page.count(), page.status()),
        (puzzle.game.moves().len() + 4, "Win in 2 moves".into())
    );

    play(&mut page, Cell::new(0));
    send(&mut page, SHOW_ME);
    assert_eq!(page.game().moves()[puzzle.game.moves().len()..], line);
    let progress = &page.model.puzzle_progress;
    assert!(progress.solved.is_empty() && progress.has_missed(puzzle.number));
}

#[test]
fn the_defence_is_the_one_that_show_me_played_whatever_was_asked_between() {
    for number in [94, first_of(25, Task::Win(5)).number] {
        let mut page = open(number);
        let line = shown(&page);
        miss(&mut page, 0);
        line.iter().step_by(2).for_each(|&cell| play(&mut page, cell));
        assert!(page.game().moves().ends_with(&line) && page.status() == "Solved!");
    }
}

#[test]
fn a_move_that_cannot_be_checked_is_not_called_wrong() {
    let puzzle = first_of(9, Task::Win(2));
    let mut page = open(puzzle.number);
    page.send(board::Message::Chosen(puzzle.answer));
    page.fail_the_engine();
    assert_eq!((page.status(), page.notices()), ("Not checked".into(), &[Notice::NoAdvice][..]));
    page.press("Try again");
    assert_eq!((page.game(), page.notices()), (puzzle.game, &[][..]));
    assert!(!page.model.puzzle_progress.has_missed(puzzle.number));
}

#[test]
fn a_reload_keeps_the_moves_made_and_a_refutation_but_a_new_tab_starts_at_home() {
    let mut page = open(first_of(225, Task::Win(3)).number);
    for cell in [on_board(&page).answer, Cell::new(0)] {
        play(&mut page, cell);
        let before = page.save();
        let again = reloaded(&page);
        assert_eq!((&again.model.place, again.save()), (&page.model.place, before));
    }
    assert_eq!(page.status(), "Not that way");
    assert_eq!(Page::tab(page.disk()).place(), PlaceKind::Play);
}

#[test]
fn a_first_hint_names_the_idea_a_second_marks_the_cell_and_the_level_stays() {
    let puzzle =
        list().0.into_iter().rfind(|puzzle| puzzle.idea == exercise::Idea::FourThree).unwrap();
    let mut page = open(puzzle.number);
    send(&mut page, HINT);
    assert_eq!(
        (page.help().as_str(), page.model.screen().scene().suggested),
        ("Hint: The four-three.", None)
    );
    send(&mut page, HINT);
    assert_eq!(page.model.screen().scene().suggested, Some(puzzle.answer));
    solve(&mut page);
    let progress = &page.model.puzzle_progress;
    assert!(progress.level(2) == 1 && progress.has_missed(puzzle.number));
}

#[test]
fn show_me_on_a_defence_names_the_threat_that_it_meets() {
    for area in [9, 25, 225] {
        let mut page = open(first_of(area, Task::Defend).number);
        send(&mut page, SHOW_ME);
        let words = if area == 9 && on_board(&page).idea == exercise::Idea::Block {
            " blocks "
        } else {
            "This stops a win in"
        };
        assert!(page.help().contains(words), "{}", page.help());
    }
}

#[test]
fn an_engine_that_fails_in_show_me_costs_no_miss() {
    let puzzle = first_of(225, Task::Win(3));
    let mut page = open(puzzle.number);
    page.send(SHOW_ME);
    page.fail_the_engine();
    assert!(!page.model.puzzle_progress.has_missed(puzzle.number));
    send(&mut page, SHOW_ME);
    assert!(page.model.is_demonstrating() && page.model.puzzle_progress.has_missed(puzzle.number));
}
