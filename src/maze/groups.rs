//! Disjoint sets, also called union-find.

/// The numbers below some count, in groups that can be merged.
#[derive(Clone, Debug)]
pub(super) struct Groups {
    parent: Vec<u32>,
}

impl Groups {
    /// Each number in a group of its own.
    pub fn new(count: usize) -> Self {
        Self {
            parent: (0..count as u32).collect(),
        }
    }

    /// The least number in the group of `member`.
    #[inline]
    pub fn leader(&mut self, mut member: usize) -> usize {
        while self.parent[member] as usize != member {
            // Skipping a generation on the way keeps the trees shallow.
            self.parent[member] = self.parent[self.parent[member] as usize];
            member = self.parent[member] as usize;
        }
        member
    }

    /// Makes one group of two, and tells whether they were two.
    #[inline]
    pub fn merge(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.leader(a), self.leader(b));
        self.parent[a.max(b)] = a.min(b) as u32;
        a != b
    }
}
