//! A short list that is `Copy`, so that steps can be.

use std::fmt::{self, Debug};
use std::ops::Deref;

use serde::{Serialize, Serializer};

/// Up to four items, one for each side of a cell. It derefs to a slice.
#[derive(Clone, Copy, Default)]
pub struct Few<T> {
    items: [T; 4],
    len: u8,
}

impl<T> Few<T> {
    /// Call at most four times. It does not branch, which matters on random grids.
    #[inline(always)]
    pub(crate) fn push_if(&mut self, wanted: bool, item: T) {
        self.items[usize::from(self.len & 3)] = item;
        self.len += u8::from(wanted);
    }
}

impl<T> Deref for Few<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len)]
    }
}

impl<T: PartialEq> PartialEq for Few<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for Few<T> {}

impl<T: Debug> Debug for Few<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(formatter)
    }
}

impl<T: Serialize> Serialize for Few<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
