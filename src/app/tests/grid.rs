//! A plain grid, to check what the page says of threats by trying moves on it.

use crate::rules::{Cell, Game, Mark, Shape};

type Point = (i32, i32);
const STEPS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy)]
pub struct Grid {
    side: i32,
    line: usize,
    marks: [[Option<Mark>; 15]; 15],
}

fn point(name: &str) -> Point {
    (i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1)
}

impl Grid {
    pub fn of(game: &Game) -> Self {
        let shape = game.shape();
        let empty =
            Self { side: shape.rows() as i32, line: shape.line(), marks: Default::default() };
        let place =
            |grid: Self, (index, &each)| grid.with(point(&shape.name(each)), game.mover(index));
        game.moves().iter().enumerate().fold(empty, place)
    }

    fn with(mut self, (x, y): Point, mark: Mark) -> Self {
        self.marks[x as usize][y as usize] = Some(mark);
        self
    }

    fn holds(&self, (x, y): Point, content: Option<Mark>) -> bool {
        x.min(y) >= 0 && x.max(y) < self.side && self.marks[x as usize][y as usize] == content
    }

    fn free_along(&self, (x, y): Point, (dx, dy): Point) -> impl Iterator<Item = Point> {
        let reach = self.line as i32;
        (-reach..=reach).map(move |n| (x + n * dx, y + n * dy)).filter(|&at| self.holds(at, None))
    }

    /// The unbroken marks on both sides of a point.
    fn row_beside(&self, (x, y): Point, mark: Mark, (dx, dy): Point) -> Vec<Point> {
        let ray = |way: i32| {
            let points = (1..).map(move |n| (x + way * n * dx, y + way * n * dy));
            points.take_while(|&at| self.holds(at, Some(mark)))
        };
        ray(1).chain(ray(-1)).collect()
    }

    /// How many cells would at once give `mark` a winning row that covers all of `through`.
    fn wins(&self, mark: Mark, through: &[Point], step: Point) -> usize {
        let completes = |&at: &Point| {
            let row = self.row_beside(at, mark, step);
            row.len() + 1 >= self.line && through.iter().all(|at| row.contains(at))
        };
        self.free_along(through[0], step).filter(completes).count()
    }

    /// Whether one more mark would make an unbroken four with a win at each end.
    fn is_open_three(&self, mark: Mark, through: &[Point], step: Point) -> bool {
        let opens = |at| {
            self.row_beside(at, mark, step).len() + 2 == self.line
                && self.with(at, mark).wins(mark, &[through, &[at]].concat(), step) > 1
        };
        self.free_along(through[0], step).any(opens)
    }

    /// Whether words such as "open three from f7 to h9" are true of `mark`.
    pub fn has(&self, mark: Mark, words: &str) -> bool {
        let (kind, ends) = words.split_once(" from ").unwrap();
        let ends: Vec<_> = ends.split(" to ").map(point).collect();
        let step = ((ends[1].0 - ends[0].0).signum(), (ends[1].1 - ends[0].1).signum());
        let size = match kind.rsplit(' ').next().unwrap() {
            "three" => 3,
            "four" => 4,
            number => number.parse().unwrap(),
        };
        let span = (ends[1].0 - ends[0].0).max((ends[1].1 - ends[0].1).abs());
        let between = (0..=span).map(|n| (ends[0].0 + n * step.0, ends[0].1 + n * step.1));
        let held: Vec<_> = between.filter(|&at| self.holds(at, Some(mark))).collect();
        (held.len(), held.first(), held.last()) == (size, ends.first(), ends.last())
            && match (self.line - size, kind.starts_with("open")) {
                (1, is_open) => self.wins(mark, &held, step) > usize::from(is_open),
                (2, true) => self.is_open_three(mark, &held, step),
                _ => false,
            }
    }

    pub fn completes(&self, mark: Mark, cell: Cell) -> bool {
        STEPS
            .iter()
            .any(|&step| self.row_beside(self.point_of(cell), mark, step).len() + 1 >= self.line)
    }

    /// The fours and open threes through one of `mark`'s stones, or summed over all of them.
    pub fn threat_count(&self, mark: Mark, through: Option<Cell>) -> usize {
        let all = (0..self.side * self.side).map(|index| Cell::new(index as usize));
        let points = all
            .filter(|&cell| through.is_none_or(|through| through == cell))
            .map(|cell| self.point_of(cell));
        let count = |at| {
            let in_line = |&step: &Point| {
                self.wins(mark, &[at], step).max(self.is_open_three(mark, &[at], step).into())
            };
            STEPS.iter().map(in_line).sum::<usize>()
        };
        points.filter(|&at| self.holds(at, Some(mark))).map(count).sum()
    }

    fn point_of(&self, cell: Cell) -> Point {
        let side = self.side as usize;
        point(&Shape::new(side, side, self.line).unwrap().name(cell))
    }

    fn is_threat_at(&self, at: Point, mark: Mark) -> bool {
        STEPS
            .iter()
            .any(|&step| self.wins(mark, &[at], step) > 0 || self.is_open_three(mark, &[at], step))
    }
}

/// Checks what is said of playing `cell`, and returns its verb.
pub fn check_deed(game: &Game, cell: Cell, text: &str) -> String {
    let (grid, at, mover) = (Grid::of(game), point(&game.shape().name(cell)), game.turn());
    let (verb, played) = (text.split(' ').nth(1).unwrap(), grid.with(at, mover));
    let runs: Vec<_> = text
        .trim_end_matches([')', '.'])
        .split("the ")
        .skip(1)
        .map(|run| run.trim_end_matches(" and "))
        .collect();
    let is_double = text.contains("double threat");
    let is_true = |run: &&str| match verb {
        "makes" => played.has(mover, run) && !grid.has(mover, run) && is_double == (runs.len() > 1),
        "blocks" => grid.has(mover.other(), run) && !played.has(mover.other(), run),
        _ => grid.with(at, mover.other()).has(mover.other(), run) && runs.len() > 1,
    };
    match verb {
        "makes" | "blocks" | "stops" => {
            assert!(!runs.is_empty() && runs.iter().all(is_true), "{text} {game:?}")
        }
        "completes" => assert!(
            STEPS.iter().any(|&step| grid.row_beside(at, mover, step).len() + 1 >= grid.line)
        ),
        _ => assert!(!played.is_threat_at(at, mover), "{text} {game:?}"),
    }
    format!("{verb}{}", if is_double { " two" } else { "" })
}
