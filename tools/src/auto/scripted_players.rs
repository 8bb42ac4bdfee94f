//! Three stand-ins for people. They count runs of marks on a plain grid, and share no code with the engine.

use fastrand::Rng;

use tictactoe::rules::{Cell, Game, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    /// Mostly sees a win, sometimes a block, and otherwise plays beside a mark.
    Child,
    /// Always wins and blocks, and often stops an open three. Otherwise lengthens a run.
    Casual,
    /// Weighs every run of both sides, so makes forks and stops them.
    Keen,
}

/// For each direction, the run that `mark` would have through `cell`, and how many of its ends are free.
fn runs(game: &Game, cell: Cell, mark: Mark) -> [(usize, usize); 4] {
    let (shape, (column, row)) = (game.shape(), game.shape().locate(cell));
    [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(across, down): (isize, isize)| {
        let (mut length, mut open_ends) = (1, 0);
        for sign in [1, -1] {
            let at = |step: isize| {
                let cell = shape.cell(
                    column.checked_add_signed(sign * step * across)?,
                    row.checked_add_signed(sign * step * down)?,
                )?;
                Some(game.board().mark(cell))
            };
            let count = (1..).take_while(|&step| at(step) == Some(Some(mark))).count();
            length += count;
            open_ends += usize::from(at(count as isize + 1) == Some(None));
        }
        (length, open_ends)
    })
}

impl Person {
    pub fn choose(self, game: &Game, rng: &mut Rng) -> Cell {
        let (own, other, line) = (game.turn(), game.turn().other(), game.shape().line());
        let mut free: Vec<_> = game.board().free_cells().collect();
        rng.shuffle(&mut free);
        let making = |mark, length, ends| {
            free.iter().copied().find(|&cell| {
                runs(game, cell, mark).iter().any(|run| run.0 >= length && run.1 >= ends)
            })
        };
        let longest = |cell, mark| {
            runs(game, cell, mark).into_iter().filter(|run| run.1 > 0).max().unwrap_or((0, 0))
        };
        let weight = |cell, mark| -> usize {
            runs(game, cell, mark)
                .iter()
                .map(|&(length, ends)| ends * ends * 6usize.pow(length as u32))
                .sum()
        };
        let mut sees = |percent| rng.u32(..100) < percent;
        let choice = match self {
            Self::Child => (making(own, line, 0).filter(|_| sees(75)))
                .or(making(other, line, 0).filter(|_| sees(35)))
                .or(free
                    .iter()
                    .copied()
                    .max_by_key(|&cell| longest(cell, own).0)
                    .filter(|_| sees(50)))
                .or(making(own, 2, 0).or(making(other, 2, 0)).filter(|_| game.shape().area() > 9)),
            Self::Casual => (making(own, line, 0).or(making(other, line, 0)))
                .or(making(own, line - 1, 2))
                .or(making(other, line - 1, 2).filter(|_| sees(70)))
                .or(free.iter().copied().max_by_key(|&cell| longest(cell, own))),
            Self::Keen => (making(own, line, 0).or(making(other, line, 0))).or(free
                .iter()
                .copied()
                .max_by_key(|&cell| 5 * weight(cell, own) + 4 * weight(cell, other))),
        };
        choice.unwrap_or(free[0])
    }
}
