//! Disjoint sets: each points at a parent, and the root of the chain stands for them all.

/// Sets are numbered from 1. The older of two always absorbs the newer.
pub struct Sets {
    parents: Vec<u32>,
    /// Only a root's size is kept up to date.
    sizes: Vec<u32>,
}

impl Sets {
    pub fn new() -> Self {
        Self { parents: vec![0], sizes: vec![0] }
    }

    /// Starts an empty set.
    pub fn add(&mut self) -> u32 {
        let set = self.parents.len() as u32;
        self.parents.push(set);
        self.sizes.push(0);
        set
    }

    /// The root of `set`. Halving the chain on the way makes the next search shorter.
    pub fn find(&mut self, mut set: u32) -> u32 {
        while self.parents[set as usize] != set {
            let parent = self.parents[set as usize];
            let grandparent = self.parents[parent as usize];
            self.parents[set as usize] = grandparent;
            set = grandparent;
        }
        set
    }

    /// Merges two different roots, and returns the one that was absorbed.
    pub fn union(&mut self, one: u32, other: u32) -> u32 {
        let older = one.min(other);
        let newer = one.max(other);
        self.parents[newer as usize] = older;
        self.sizes[older as usize] += self.sizes[newer as usize];
        newer
    }

    /// Adds a cell to a root, and returns its size.
    pub fn grow(&mut self, root: u32) -> u32 {
        self.sizes[root as usize] += 1;
        self.size(root)
    }

    pub fn size(&self, root: u32) -> u32 {
        self.sizes[root as usize]
    }

    /// Numbers the roots in order, as rooms. A parent comes before its children, so one pass does it.
    pub fn number_rooms(&self) -> Numbering {
        let mut room_of = Vec::with_capacity(self.parents.len());
        let mut sizes = Vec::with_capacity(self.parents.len());
        for (set, &parent) in self.parents.iter().enumerate() {
            if parent as usize == set {
                room_of.push(sizes.len() as u32);
                sizes.push(self.sizes[set]);
            } else {
                room_of.push(room_of[parent as usize]);
            }
        }
        Numbering { room_of, sizes }
    }
}

/// Each set's room, and each room's size.
pub struct Numbering {
    pub room_of: Vec<u32>,
    pub sizes: Vec<u32>,
}
