//! What each cell shows and says, kept in a signal of its own.

use leptos::prelude::*;
use tictactoe::rules::{Cell, Mark, Shape};

use super::pointer::Pointer;
use super::scene::{Note, Scene};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub cell: Cell,
    pub mark: Option<Mark>,
    pub is_last: bool,
    pub is_winning: bool,
    pub is_cursor: bool,
    pub note: Option<Note>,
}

/// A signal for each cell, top row first, which changes only when that cell does.
/// Memos would be the usual way, but all 361 of them would wake at every move.
pub fn follow(scene: Memo<Scene>, pointer: Pointer, shape: Shape) -> Vec<RwSignal<Look>> {
    let current = move || {
        let (scene, cursor) = (scene.read(), pointer.cursor(shape));
        let look = |cell| Look {
            cell,
            mark: scene.game.board().mark(cell),
            is_last: scene.game.moves().last() == Some(&cell),
            is_winning: scene.is_winning(cell),
            is_cursor: cursor == Some(cell),
            note: scene.notes.get(cell.index()).copied().flatten(),
        };
        shape.cells().map(look).collect::<Vec<_>>()
    };
    let mut shown = untrack(current);
    let signals: Vec<_> = shown.iter().copied().map(RwSignal::new).collect();
    let followers = signals.clone();
    Effect::new(move || {
        for (index, look) in current().into_iter().enumerate() {
            if std::mem::replace(&mut shown[index], look) != look {
                followers[index].set(look);
            }
        }
    });
    signals
}
