//! Positions, directions and a flat grid.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use super::progress::by_rows;

/// A cell, counted from 0 at the top left. Ordered as one reads: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Pos {
    /// Rows down from the top.
    pub row: i16,
    /// Columns from the left.
    pub col: i16,
}

impl Pos {
    /// The cell at `row` and `col`.
    pub const fn new(row: i16, col: i16) -> Self {
        Self { row, col }
    }

    #[inline]
    pub(crate) fn step(self, dir: Dir) -> Self {
        const MOVES: [Pos; 4] = [Pos::new(-1, 0), Pos::new(1, 0), Pos::new(0, -1), Pos::new(0, 1)];
        let by = MOVES[dir as usize];
        Self::new(self.row + by.row, self.col + by.col)
    }

    pub(crate) fn neighbours(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// Manhattan distance.
    pub(crate) fn distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dir {
    Up,
    Down,
    Left,
    Right,
}

impl Dir {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The inverse of `dir as u8`.
    #[inline(always)]
    pub fn from_code(code: u8) -> Self {
        match code & 3 {
            0 => Self::Up,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Right,
        }
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self::from_code(self as u8 ^ 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: i16,
    pub cols: i16,
}

impl Size {
    pub const fn new(rows: i16, cols: i16) -> Self {
        Self { rows, cols }
    }

    pub fn cells(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    #[inline(always)]
    pub fn contains(self, pos: Pos) -> bool {
        (pos.row as u16) < self.rows as u16 && (pos.col as u16) < self.cols as u16
    }

    /// How many cells come before `pos` in reading order.
    #[inline(always)]
    pub fn rank(self, pos: Pos) -> usize {
        pos.row as usize * self.cols as usize + pos.col as usize
    }

    /// The inverse of [`Size::rank`].
    pub fn at(self, rank: usize) -> Pos {
        Pos::new((rank / self.cols as usize) as i16, (rank % self.cols as usize) as i16)
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }
}

/// A cell's place in the flat vector of any grid of its size. The hottest loops walk these: a move
/// is one addition, and they fit a register.
#[derive(Clone, Copy)]
pub struct Slot(u32);

/// Cells in one flat vector, with a ring of "outside" cells around them.
///
/// The ring can be indexed (row and column -1, and one past the end), so looking at a neighbour
/// needs no edge test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    stride: usize,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// Every cell, and the ring, holds `value`.
    pub async fn filled(size: Size, value: T) -> Self {
        let (rows, stride) = (size.rows as usize + 2, size.cols as usize + 2);
        let mut cells = Vec::with_capacity(rows * stride);
        by_rows(rows, &mut || cells.resize(cells.len() + stride, value)).await;
        Self { size, stride, cells }
    }

    /// Converts every cell, and the ring.
    pub async fn map<U>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        let (size, stride, mut cells) = (self.size, self.stride, Vec::with_capacity(self.cells.len()));
        by_rows(size.rows as usize + 2, &mut || {
            cells.extend(self.cells[cells.len()..][..stride].iter().map(|&cell| convert(cell)));
        })
        .await;
        Grid { size, stride, cells }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `pos`, or `None` anywhere outside.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<T> {
        self.size.contains(pos).then(|| self[pos])
    }

    #[inline(always)]
    pub fn slot(&self, pos: Pos) -> Slot {
        Slot(self.offset(pos) as u32)
    }

    #[inline(always)]
    pub fn pos(&self, Slot(at): Slot) -> Pos {
        let stride = (self.stride as u32).max(1);
        Pos::new((at / stride) as i16 - 1, (at % stride) as i16 - 1)
    }

    #[inline(always)]
    pub fn step(&self, Slot(at): Slot, dir: Dir) -> Slot {
        let length = if (dir as u8) < 2 { self.stride as u32 } else { 1 };
        Slot(at - length + 2 * length * (dir as u32 & 1))
    }

    /// The four neighbours of a cell inside the grid, in the order of [`Dir::ALL`].
    #[inline(always)]
    pub fn around(&self, pos: Pos) -> [T; 4] {
        self.around_slot(self.slot(pos))
    }

    #[inline(always)]
    pub fn around_slot(&self, Slot(at): Slot) -> [T; 4] {
        let (cells, at) = (self.cells.as_slice(), at as usize);
        [cells[at - self.stride], cells[at + self.stride], cells[at - 1], cells[at + 1]]
    }

    /// The eight cells two moves from a cell inside the grid. Beyond the ring is more of the ring.
    #[inline(always)]
    pub fn two_away(&self, pos: Pos) -> [T; 8] {
        let (cells, at, stride) = (self.cells.as_slice(), self.offset(pos), self.stride);
        let (up, down) = (at - stride, at + stride);
        let (top, bottom) = (up.saturating_sub(stride), (down + stride).min(cells.len() - 1));
        [
            cells[top],
            cells[up - 1],
            cells[up + 1],
            cells[at - 2],
            cells[at + 2],
            cells[down - 1],
            cells[down + 1],
            cells[bottom],
        ]
    }

    #[inline]
    pub fn row(&self, row: i16) -> &[T] {
        &self.cells[self.offset(Pos::new(row, 0))..][..self.stride - 2]
    }

    pub fn row_mut(&mut self, row: i16) -> &mut [T] {
        let start = self.offset(Pos::new(row, 0));
        &mut self.cells[start..][..self.stride - 2]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.size.rows).map(|row| self.row(row))
    }

    #[inline(always)]
    fn offset(&self, pos: Pos) -> usize {
        (i32::from(pos.row) + 1) as usize * self.stride + (i32::from(pos.col) + 1) as usize
    }
}

impl<T: Copy> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, pos: Pos) -> &T {
        &self[self.slot(pos)]
    }
}

impl<T: Copy> IndexMut<Pos> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let slot = self.slot(pos);
        &mut self[slot]
    }
}

impl<T> Index<Slot> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, Slot(at): Slot) -> &T {
        &self.cells.as_slice()[at as usize]
    }
}

impl<T> IndexMut<Slot> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, Slot(at): Slot) -> &mut T {
        &mut self.cells.as_mut_slice()[at as usize]
    }
}
