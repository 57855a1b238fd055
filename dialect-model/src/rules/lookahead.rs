//! How many of its leading literals the parser must see to know that a group or a clause is there.

use crate::Site;
use crate::tree::{Item, Node};

/// The groups and clauses that one token does not tell, each by the site of its first literal.
#[derive(Default)]
pub(crate) struct Lookaheads(Vec<(Site, u8)>);

impl Lookaheads {
    pub(super) fn set(&mut self, nodes: &[Node], count: usize) {
        let count = u8::try_from(count).ok().filter(|&count| count > 1);
        self.0.extend(first_site(nodes).cloned().zip(count));
    }

    /// The number of tokens that tell whether `nodes` come next.
    pub(crate) fn of(&self, nodes: &[Node]) -> u8 {
        self.0.iter().find(|(site, _)| Some(site) == first_site(nodes)).map_or(1, |(_, count)| *count)
    }
}

fn first_site(nodes: &[Node]) -> Option<&Site> {
    nodes.iter().find(|node| node.takes_text()).map(|node| &node.site)
}

/// The literals that `nodes` start with, as many as a table can count.
pub(super) fn leading_literals(nodes: &[Node]) -> Vec<&str> {
    let literals = nodes.iter().filter(|node| node.takes_text()).map_while(|node| match &node.item {
        Item::Literal(text) => Some(text.as_str()),
        _ => None,
    });
    literals.take(u8::MAX.into()).collect()
}
