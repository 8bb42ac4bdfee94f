//! Every task is proved: each move that it accepts does what its words say, and no other does.

use std::collections::BTreeSet;
use std::fs;

use crate::app::exercise::{Aim, Idea};
use crate::app::lesson::lessons;
use crate::app::lesson::task::{LessonTask, Script};
use crate::engine::{
    DefenceResult, Engine, Motif, MoveEffect, PUZZLE_WORK, Reason, Run, standing_threats,
};
use crate::formats::moves;
use crate::language::messages;
use crate::rules::{Cell, Direction, Game, Mark, Rule};

/// After a right defence, the other side is proved to have no win of this many moves.
const SAFE_FOR: u16 = 5;

fn file(name: &str) -> String {
    fs::read_to_string(format!("lessons/{name}.txt")).unwrap()
}

/// Each task, with its key and the name of its goal.
fn tasks() -> Vec<(String, String, LessonTask)> {
    let (tasks, words) = (file("tasks"), file("en"));
    let lines = tasks.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let all: Vec<_> =
        lessons().flat_map(|idea| Script::read(idea, &tasks, &words).unwrap().tasks).collect();
    assert_eq!(lines.clone().count(), all.len());
    let named = |(line, task): (&str, _)| {
        let words: Vec<_> = line.split([' ', '=']).filter(|word| !word.is_empty()).collect();
        (words[0].into(), words[1].into(), task)
    };
    lines.zip(all).map(named).collect()
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

/// The directions in which `cell` is next to a stone of `mark`, in a line that has no stone of the other side.
fn pairs(game: &Game, mark: Mark, cell: Cell) -> usize {
    let board = game.board();
    let makes_a_pair = |&direction: &Direction| {
        let lines =
            || game.shape().lines_through(cell).filter(move |line| line.direction() == direction);
        let touches = |two: &[Cell]| {
            two.contains(&cell) && two.iter().any(|&each| board.mark(each) == Some(mark))
        };
        lines().all(|line| board.is_live(line, mark))
            && lines().any(|line| line.cells().collect::<Vec<_>>().windows(2).any(touches))
    };
    Direction::ALL.into_iter().filter(makes_a_pair).count()
}

/// Whether a move does what the goal with this name asks.
fn does(goal: &str, game: &Game, cell: Cell) -> bool {
    let (mark, lines) = (game.turn(), |cell| game.shape().lines_through(cell).count());
    let sizes = |game: &Game, mark| -> Vec<_> {
        standing_threats(&game.board().with(cell, mark), mark)
            .iter()
            .map(|run| run.cells.len())
            .collect()
    };
    let own = sizes(game, mark);
    match goal {
        "fork" | "open-four" => Reason::of(game, cell) == Reason::Forks,
        "open-three" => own == [3],
        "double-three" => own == [3, 3],
        "four-three" => own == [4, 3],
        "stop-double" => sizes(game, mark.other()) == [3, 3],
        "block-and-three" => {
            own == [3]
                && Motif::of(game, cell).is_some_and(|motif| motif.effect == MoveEffect::Blocks)
        }
        "most-lines" => game.shape().cells().all(|other| lines(other) <= lines(cell)),
        "pair" => pairs(game, mark, cell) >= 1,
        "two-pairs" => pairs(game, mark, cell) >= 2,
        "block-and-pair" => {
            let makes_three = |run: &Run| run.cells.len() == 3 && run.span.len() == 5;
            pairs(game, mark, cell) >= 1
                && standing_threats(&game.board().with(cell, mark.other()), mark.other())
                    .iter()
                    .any(makes_three)
        }
        _ => panic!("{goal} is no goal"),
    }
}

/// Whether a defence is proved to hold. A move that is proved neither way fails the test.
fn holds(engine: &mut Engine, game: &Game, cell: Cell) -> bool {
    let next = after(game, cell);
    let is_refuted = engine.refute(&next).is_some();
    assert!(
        is_refuted || next.board().free_cells().all(|reply| !wins(engine, &next, reply, SAFE_FOR)),
        "{next:?}"
    );
    !is_refuted
}

/// Whether a move is proved to win in time. A move that is proved neither way fails the test.
fn wins(engine: &mut Engine, game: &Game, cell: Cell, moves: u16) -> bool {
    let next = after(game, cell);
    if let Some(outcome) = next.outcome() {
        return outcome.winner() == Some(game.turn());
    }
    let result = engine.defend(&next, moves - 1, PUZZLE_WORK).unwrap().result;
    assert_ne!(result, DefenceResult::Unknown, "{next:?}");
    result == DefenceResult::Fails
}

#[test]
fn each_task_accepts_exactly_the_moves_that_do_what_it_says() {
    let (engine, mut faults) = (&mut Engine::new(1, || 0.0), Vec::new());
    for (key, goal, LessonTask { game, aim, .. }) in tasks() {
        let legal = game.board().legal_cells(game.turn());
        let (right, listed): (BTreeSet<_>, _) = match &aim {
            Aim::Win(moves) => {
                let is_the_shortest = *moves == 1
                    || game
                        .board()
                        .legal_cells(game.turn())
                        .all(|cell| !wins(engine, &game, cell, moves - 1));
                let winning = legal.filter(|&cell| wins(engine, &game, cell, *moves)).count();
                faults.extend(
                    (!is_the_shortest || winning == 0)
                        .then(|| format!("{key} is no win in {moves}")),
                );
                continue;
            }
            Aim::Defend(cells) => {
                (legal.filter(|&cell| holds(engine, &game, cell)).collect(), cells)
            }
            Aim::Find(cells) => (legal.filter(|&cell| does(&goal, &game, cell)).collect(), cells),
            Aim::DoBetter => unreachable!(),
        };
        if right != listed.iter().copied().collect() || right.is_empty() {
            faults.push(format!("{key}: {}", moves::write(game.shape(), &Vec::from_iter(right))));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn each_win_is_on_its_lessons_idea() {
    let (engine, mut faults) = (&mut Engine::new(1, || 0.0), Vec::new());
    for (key, _, LessonTask { game, aim, .. }) in tasks() {
        let (lesson, Aim::Win(moves @ 3..)) = (key.split('.').next().unwrap(), aim) else {
            continue;
        };
        let idea = Idea::of_a_win(&game, moves, &engine.win(&game, moves).unwrap().line);
        // Renju's lessons borrow gomoku's ideas.
        faults.extend(
            (idea.id() != lesson && game.shape().rule() == Rule::Freestyle)
                .then_some((key.clone(), idea)),
        );
    }
    assert_eq!(faults, []);
}

#[test]
fn every_language_has_the_words_of_every_task_and_no_others() {
    let named = lessons().map(|lesson| format!("{}.named", lesson.id()));
    let wanted: BTreeSet<_> = tasks().into_iter().map(|(key, ..)| key).chain(named).collect();
    for language in fs::read_dir("languages").unwrap() {
        let words = file(language.unwrap().path().file_stem().unwrap().to_str().unwrap());
        let keys =
            messages(&words).filter(|(_, text)| !text.is_empty()).map(|(key, _)| key.to_owned());
        assert_eq!(keys.collect::<BTreeSet<_>>(), wanted);
    }
}
