//! Which functions call which.

use foldhash::{HashMap, HashSet};

use crate::prelude::*;

/// The [`FunctionLike`] ops inside one op, and the [`Call`]s between them.
///
/// A call belongs to the nearest function around it. An op that is no function of the graph has no calls.
pub struct CallGraph<'ir> {
    functions: Vec<Operation<'ir>>,
    nodes: HashMap<Operation<'ir>, Node<'ir>>,
    callees: HashMap<Operation<'ir>, Operation<'ir>>,
    components: Vec<Vec<Operation<'ir>>>,
}

#[derive(Default)]
struct Node<'ir> {
    calls_in: Vec<Operation<'ir>>,
    calls_to: Vec<Operation<'ir>>,
    has_unknown_callers: bool,
    is_recursive: bool,
}

impl<'ir> CallGraph<'ir> {
    /// Works it out for `root` and the ops inside it.
    pub fn new(root: impl Into<Operation<'ir>>) -> Self {
        let root = root.into();
        let functions: Vec<_> = root.walk().filter(|op| op.is::<dyn FunctionLike<'_>>()).collect();
        let node = |&function| {
            (function, Node { has_unknown_callers: is_exported(function, root), ..Node::default() })
        };
        let nodes = functions.iter().map(node).collect();
        let mut graph = Self { functions, nodes, callees: HashMap::default(), components: Vec::new() };
        root.walk().for_each(|op| graph.add_op(op));
        graph.find_components();
        graph
    }

    /// The functions, in the order of the text.
    pub fn functions(&self) -> &[Operation<'ir>] {
        &self.functions
    }

    /// The function of the graph that `call` names.
    pub fn callee(&self, call: impl Into<Operation<'ir>>) -> Option<Operation<'ir>> {
        self.callees.get(&call.into()).copied()
    }

    /// The calls that `function` makes, also those whose callees are not known.
    pub fn calls_in(&self, function: impl Into<Operation<'ir>>) -> &[Operation<'ir>] {
        self.nodes.get(&function.into()).map_or(&[], |node| &node.calls_in)
    }

    /// The calls that name `function`.
    pub fn calls_to(&self, function: impl Into<Operation<'ir>>) -> &[Operation<'ir>] {
        self.nodes.get(&function.into()).map_or(&[], |node| &node.calls_to)
    }

    /// The functions that `function` calls by name, each once.
    pub fn callees(&self, function: impl Into<Operation<'ir>>) -> Vec<Operation<'ir>> {
        let mut seen = HashSet::default();
        let callees = self.calls_in(function).iter().filter_map(|&call| self.callee(call));
        callees.filter(|&callee| seen.insert(callee)).collect()
    }

    /// Whether more than [`calls_to`](Self::calls_to) may call `function`: code outside the root can name it, or
    /// something that is no call does.
    pub fn has_unknown_callers(&self, function: impl Into<Operation<'ir>>) -> bool {
        self.nodes.get(&function.into()).is_none_or(|node| node.has_unknown_callers)
    }

    /// Whether calls by name lead from `function` back to it.
    pub fn is_recursive(&self, function: impl Into<Operation<'ir>>) -> bool {
        self.nodes.get(&function.into()).is_some_and(|node| node.is_recursive)
    }

    /// The functions, in groups whose members all lead to each other. A group comes after those that it calls.
    pub fn bottom_up(&self) -> &[Vec<Operation<'ir>>] {
        &self.components
    }

    fn add_op(&mut self, op: Operation<'ir>) {
        let mut callee = None;
        if let Some(call) = op.cast::<dyn Call<'_>>() {
            let caller =
                op.enclosing::<dyn FunctionLike<'_>>().and_then(|caller| self.nodes.get_mut(&*caller));
            caller.into_iter().for_each(|node| node.calls_in.push(op));
            callee = call.called_function().map(|function| *function);
            if let Some((function, node)) = callee.and_then(|it| Some((it, self.nodes.get_mut(&it)?))) {
                node.calls_to.push(op);
                self.callees.insert(op, function);
            }
        }
        // One mention of the callee is the call itself.
        for symbol in op.used_symbols().filter(|&symbol| callee.take_if(|callee| *callee == symbol).is_none())
        {
            self.nodes.entry(symbol).and_modify(|node| node.has_unknown_callers = true);
        }
    }

    /// The path-based algorithm of Gabow, with a stack of its own.
    fn find_components(&mut self) {
        const DONE: usize = usize::MAX;
        let (mut places, mut open, mut starts) = (HashMap::default(), Vec::new(), Vec::new());
        let mut path = vec![(None, self.functions.clone().into_iter())];
        while let Some((function, next)) = path.last_mut() {
            match (next.next(), *function) {
                (Some(callee), _) => match places.get(&callee) {
                    Some(&place) => while starts.pop_if(|start| *start > place).is_some() {},
                    None => {
                        places.insert(callee, open.len());
                        starts.push(open.len());
                        open.push(callee);
                        path.push((Some(callee), self.callees(callee).into_iter()));
                    }
                },
                (None, function) => {
                    path.pop();
                    if let Some(start) =
                        starts.pop_if(|start| function.is_some_and(|it| places[&it] == *start))
                    {
                        let component = open.split_off(start);
                        places.extend(component.iter().map(|&member| (member, DONE)));
                        self.add_component(component);
                    }
                }
            }
        }
    }

    fn add_component(&mut self, members: Vec<Operation<'ir>>) {
        let is_recursive = members.len() > 1 || self.callees(members[0]).contains(&members[0]);
        for &member in &members {
            self.nodes.entry(member).and_modify(|node| node.is_recursive = is_recursive);
        }
        self.components.push(members);
    }
}

/// Whether code outside `root` can name `function`.
fn is_exported<'ir>(function: Operation<'ir>, root: Operation<'ir>) -> bool {
    let in_table = function.parent_op().is_some_and(Operation::has_trait::<SymbolTable>);
    if function == root || !function.is_symbol() || !in_table {
        return true;
    }
    match function.symbol_visibility() {
        Visibility::Public => true,
        Visibility::Private => false,
        Visibility::Nested => root.parent_op().is_some(),
    }
}
