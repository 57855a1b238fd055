//! Bounds the work of reading by the size of the binary.
//!
//! A few words can stand for much IR, since a constant is built at each use and a type is spelled out at each mention.

use std::collections::HashMap;

use dialect_runtime::prelude::*;

use crate::spirv::MAX_DEPTH;

const STEPS: usize = 1 << 22;
const STEPS_PER_WORD: usize = 64;
/// An op or a result takes about as much memory as this many steps are allowed to.
pub(super) const STEPS_PER_OP: usize = 16;

/// What the text of a type or a constant is made of.
#[derive(Default)]
pub(super) struct Spelling {
    /// The ids of the types or constants inside it.
    pub(super) parts: Vec<u32>,
    /// The steps for a name and decorations.
    pub(super) own: usize,
    /// The steps for all of it, when it was last weighed.
    pub(super) total: usize,
}

pub(super) struct Budget {
    left: usize,
    spellings: HashMap<u32, Spelling>,
}

impl Budget {
    pub(super) fn new(words: usize) -> Self {
        Self { left: words.saturating_mul(STEPS_PER_WORD).saturating_add(STEPS), spellings: HashMap::new() }
    }

    pub(super) fn spend(&mut self, steps: usize) -> Result<()> {
        ensure!(steps <= self.left, "the binary stands for far more IR than its size allows");
        self.left -= steps;
        Ok(())
    }

    pub(super) fn spelling(&mut self, id: u32) -> &mut Spelling {
        self.spellings.entry(id).or_default()
    }

    /// Pays for spelling out a type or a constant.
    pub(super) fn weigh(&mut self, id: u32) -> Result<()> {
        let before = self.left;
        self.weigh_inside(id, &mut Vec::new())?;
        self.spelling(id).total = before - self.left;
        Ok(())
    }

    fn weigh_inside(&mut self, id: u32, around: &mut Vec<u32>) -> Result<()> {
        ensure!(around.len() < MAX_DEPTH, "more than {MAX_DEPTH} types or constants are inside each other");
        let Some(spelling) = self.spellings.get(&id) else { return Ok(()) };
        // Inside itself, a struct is only named.
        let parts = if around.contains(&id) { Vec::new() } else { spelling.parts.clone() };
        self.spend(1 + spelling.own + parts.len())?;
        around.push(id);
        parts.into_iter().try_for_each(|part| self.weigh_inside(part, around))?;
        around.pop();
        Ok(())
    }
}
