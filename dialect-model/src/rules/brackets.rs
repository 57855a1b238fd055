//! MLIR finds the end of an attribute or type by counting brackets, so they must pair up.

use crate::mistake::Complaint;
use crate::report::Report;
use crate::tree::{Item, Node};

const PAIRS: [(&str, &str); 4] = [("<", ">"), ("(", ")"), ("[", "]"), ("{", "}")];

/// An opening bracket, and the one that closes it.
type Open<'a> = (&'a Node, &'static str);

pub(crate) fn check(nodes: &[Node], report: &mut Report<'_>) {
    let mut open = Vec::new();
    let unclosed = walk(nodes, &mut open).err().or_else(|| {
        let (node, closer) = open.pop()?;
        Some((node, format!("this bracket is never closed by `{closer}`")))
    });
    if let Some((node, what)) = unclosed {
        let help = "pair up the brackets: MLIR counts them to find where an attribute or type ends";
        report.at(&node.site, Complaint::new(what, help));
    }
}

fn walk<'a>(nodes: &'a [Node], open: &mut Vec<Open<'a>>) -> Result<(), (&'a Node, String)> {
    for node in nodes {
        match &node.item {
            Item::Literal(text) => {
                if let Some((_, closer)) = PAIRS.iter().find(|(opener, _)| opener == text) {
                    open.push((node, closer));
                } else if PAIRS.iter().any(|(_, closer)| closer == text) {
                    match open.pop() {
                        Some((_, closer)) if closer == text => {}
                        Some((_, closer)) => {
                            return Err((node, format!("expected `{closer}`, found `{text}`")));
                        }
                        None => return Err((node, format!("this `{text}` closes no bracket"))),
                    }
                }
            }
            Item::Group(group) => {
                let mut after_else = open.clone();
                walk(&group.then, open)?;
                walk(&group.otherwise, &mut after_else)?;
                if !open.iter().map(|(_, closer)| closer).eq(after_else.iter().map(|(_, closer)| closer)) {
                    return Err((
                        node,
                        "which brackets are open depends on whether this group is printed".to_owned(),
                    ));
                }
            }
            _ => {}
        }
    }
    Ok(())
}
