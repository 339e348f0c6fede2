//! How much a search may do. It is counted in states, never in time, so that answers repeat.

/// What one search may hold. With the terrain, the process stays under a gigabyte.
const MAX_BYTES: usize = 700 << 20;

pub struct Budget<'a> {
    left: u64,
    spent: u64,
    /// Hears now and then how many states are spent. Its "no" cancels the search.
    keep_going: &'a dyn Fn(u64) -> bool,
}

impl<'a> Budget<'a> {
    /// For `racetrack solve`.
    pub const DEFAULT: u64 = 1_000_000_000;
    /// For an answer that someone is waiting for: enough to prove par on a poster.
    pub const QUICK: u64 = 20_000_000;
    /// For a search that is only worth making if it is over at once.
    pub const TINY: u64 = 150_000;

    pub fn new(states: u64, keep_going: &'a dyn Fn(u64) -> bool) -> Self {
        Self { left: states, spent: 0, keep_going }
    }

    /// Runs `search` on all but a quarter of what is left, which is kept for a humbler one.
    pub fn keeping_a_reserve<R>(&mut self, search: impl FnOnce(&mut Self) -> R) -> R {
        let reserve = self.left / 4;
        self.left -= reserve;
        let result = search(self);
        self.left += reserve;
        result
    }

    /// Returns whether the search may go on, now that it holds `memory` bytes.
    pub(super) fn spend(&mut self, states: u64, memory: usize) -> bool {
        self.left = self.left.saturating_sub(states);
        self.spent += states;
        self.left > 0 && memory < MAX_BYTES && (self.keep_going)(self.spent)
    }
}
