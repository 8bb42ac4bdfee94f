//! How far a request has got.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress<T> {
    #[default]
    Unasked,
    Asked,
    Done(T),
    Failed,
}

impl<T> Progress<T> {
    pub const fn result(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }
}
