//! A lesson's tasks, from `lessons/tasks.txt`, which describes its own lines.

use crate::app::exercise::{Aim, Idea};
use crate::formats::{link, moves};
use crate::language::messages;
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonTask {
    pub game: Game,
    pub aim: Aim,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub tasks: Vec<LessonTask>,
    /// The sentence that names the idea, once the first task has shown it.
    pub naming: String,
}

impl Script {
    /// Reads one lesson from the file of tasks and a file of words. `None` if either is not whole.
    pub fn read(lesson: Idea, tasks: &str, words: &str) -> Option<Self> {
        let find = |name: &str| {
            let key = format!("{}.{name}", lesson.id());
            Some(messages(words).find(|&(known, _)| known == key)?.1.to_owned())
        };
        let read_task = |line: &str| {
            let mut parts = line.split_whitespace();
            let (words, (goal, value)) = (find(parts.next()?)?, parts.next()?.split_once('=')?);
            let game = link::read(parts.next()?).ok()??.game;
            let aim = match (goal, moves::cells(game.shape(), value)) {
                ("win", _) => Aim::Win(value.parse().ok()?),
                ("defend", cells) => Aim::Defend(cells.ok()?),
                (_, cells) => Aim::Find(cells.ok()?),
            };
            Some(LessonTask { game, aim, words })
        };
        let own =
            tasks.lines().filter_map(|line| line.strip_prefix(lesson.id())?.strip_prefix('.'));
        let tasks = own.map(read_task).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())?;
        Some(Self { tasks, naming: find("named")? })
    }
}
