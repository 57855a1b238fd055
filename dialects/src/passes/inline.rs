//! Replacing calls by the code that they call.

use dialect_runtime::analysis::CallGraph;
use dialect_runtime::interfaces::InlinableCall;
use dialect_runtime::pipeline::Runner;
use dialect_runtime::prelude::*;
use foldhash::{HashMap, HashSet};

use super::Canonicalize;

/// Replaces calls by the code that they call, callees first, and erases the private functions that this leaves unused.
#[pass(label = "Inliner")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inline {
    /// The passes that simplify each function before its calls are inlined, and after. It may be empty.
    #[default(CANONICALIZE.to_owned())]
    pub default_pipeline: String,
    /// The largest callee that is inlined, in percent of the ops of its caller.
    #[default(u32::MAX)]
    pub inlining_threshold: u32,
    /// The most rounds of simplifying and inlining for one function.
    #[default(4)]
    pub max_iterations: u32,
    /// Pipelines for some kinds of function in place of the default, as in 'func.func(cse)'.
    pub op_pipelines: Vec<String>,
}

const CANONICALIZE: &str = "canonicalize";

/// A call whose callee's code must be adapted to its new place, and that therefore inlines itself.
///
/// Most calls need only [`Inlining`](dialect_runtime::interfaces::Inlining), which copies the code as it is.
#[interface]
pub trait InlinesItself<'ir> {
    /// Replaces the call by the code of its callee if it can, and tells whether it did.
    fn inline_callee(&self, edit: Editor<'ir>) -> bool;
}

impl Inline {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        ensure!(root.has_trait::<SymbolTable>(), "is not a symbol table, so it has no functions to inline");
        let graph = CallGraph::new(root);
        let callees =
            graph.functions().iter().map(|&it| (it, graph.callees(it).into_iter().collect())).collect();
        let pipelines = Pipelines::new(self)?;
        let mut inliner =
            Inliner { options: self, root, edit, graph: &graph, callees, uses: HashMap::default() };
        inliner.count_uses(root, 1);
        for group in graph.bottom_up() {
            let mut unrolled = HashSet::default();
            for _ in 0..self.max_iterations.max(1) {
                let mut has_inlined = false;
                for &function in group {
                    if !function.is_erased() && !inliner.erase_if_unused(function) {
                        inliner.count_uses(function, -1);
                        pipelines.simplify(function, edit)?;
                        inliner.count_uses(function, 1);
                    }
                }
                for &function in group {
                    has_inlined |= !function.is_erased() && inliner.inline_calls(function, &mut unrolled);
                }
                if !has_inlined {
                    break;
                }
            }
        }
        Ok(())
    }
}

struct Inliner<'a, 'ir> {
    options: &'a Inline,
    root: Operation<'ir>,
    edit: Editor<'ir>,
    graph: &'a CallGraph<'ir>,
    /// What each function called at the start.
    callees: HashMap<Operation<'ir>, HashSet<Operation<'ir>>>,
    /// How many references there are to each symbol.
    uses: HashMap<Operation<'ir>, isize>,
}

impl<'ir> Inliner<'_, 'ir> {
    /// One round over the calls in `caller`. `unrolled` has the recursive callees that each caller has taken in
    /// earlier rounds: to take one again would only unroll the recursion.
    fn inline_calls(
        &mut self,
        caller: Operation<'ir>,
        unrolled: &mut HashSet<(Operation<'ir>, Operation<'ir>)>,
    ) -> bool {
        let calls = caller.walk().filter_map(Operation::cast::<dyn Call>);
        let own = calls.filter(|call| call.enclosing::<dyn FunctionLike>().is_some_and(|it| *it == caller));
        let (mut own, mut taken) = (Vec::from_iter(own), Vec::new());
        // Splitting a block moves what follows the call, so the last goes first unless the order can show.
        if self.options.inlining_threshold == u32::MAX
            && !own.iter().any(|call| call.is::<dyn InlinesItself>())
        {
            own.reverse();
        }
        for call in own {
            let Some(callee) = call.called_function().filter(|_| !call.is_erased()) else { continue };
            let Some(body) = callee.function_body() else { continue };
            if unrolled.contains(&(caller, *callee)) || !self.is_wanted(caller, *callee) {
                continue;
            }
            let named: Vec<_> = call.walk().flat_map(Operation::used_symbols).collect();
            let has_inlined = match call.cast::<dyn InlinesItself>() {
                Some(call) => call.inline_callee(self.edit),
                None => InlinableCall::new(*call).map(|call| call.inline(self.edit)).is_some(),
            };
            if has_inlined {
                self.count(named, -1);
                self.count(body.walk().flat_map(Operation::used_symbols), 1);
                self.erase_if_unused(*callee);
                taken.push(*callee);
            }
        }
        unrolled.extend(taken.iter().filter(|&&it| self.graph.is_recursive(it)).map(|&it| (caller, it)));
        !taken.is_empty()
    }

    fn is_wanted(&self, caller: Operation<'ir>, callee: Operation<'ir>) -> bool {
        let leads_back =
            self.callees.get(&callee).is_none_or(|next| next.contains(&callee) || next.contains(&caller));
        // Under another table, the names in the code would mean other symbols.
        let keeps_meaning = || {
            callee.parent_op() == caller.parent_op()
                || callee.walk().all(|op| op.symbol_refs().next().is_none())
        };
        let size = |function: Operation<'ir>| function.walk().skip(1).count().max(1) as u64;
        let is_small = || match self.options.inlining_threshold {
            0 => false,
            u32::MAX => true,
            percent => size(callee) * 100 / size(caller) <= u64::from(percent),
        };
        !leads_back && keeps_meaning() && is_small()
    }

    fn erase_if_unused(&mut self, function: Operation<'ir>) -> bool {
        let is_hidden = || match function.symbol_visibility() {
            Visibility::Public => false,
            Visibility::Private => true,
            Visibility::Nested => self.root.parent_op().is_none(),
        };
        let can_go = self.uses.get(&function).is_none_or(|&uses| uses == 0)
            && function != self.root
            && function.is_symbol()
            && is_hidden()
            && !function.has_used_results()
            && function.parent_op().is_some_and(Operation::has_trait::<SymbolTable>)
            && body_of(function).is_some();
        if can_go {
            self.count_uses(function, -1);
            self.edit.erase(function);
        }
        can_go
    }

    fn count_uses(&mut self, holder: Operation<'ir>, change: isize) {
        self.count(holder.walk().flat_map(Operation::used_symbols), change);
    }

    fn count(&mut self, symbols: impl IntoIterator<Item = Operation<'ir>>, change: isize) {
        symbols.into_iter().for_each(|symbol| *self.uses.entry(symbol).or_default() += change);
    }
}

fn body_of(function: Operation<'_>) -> Option<Region<'_>> {
    function.cast::<dyn FunctionLike>()?.function_body()
}

/// The text of the passes for each kind of function, and the pipeline that runs them. The last has no op's name.
struct Pipelines<'a>(Vec<(Option<&'a str>, &'a str, Pipeline)>);

impl<'a> Pipelines<'a> {
    fn new(options: &'a Inline) -> Result<Self> {
        let (registry, mut all) = (super::registry(), Vec::new());
        let mut add = |name, passes: &'a str| -> Result<()> {
            all.push((name, passes.trim(), registry.parse(&format!("builtin.module(any({passes}))"))?));
            Ok(())
        };
        for text in &options.op_pipelines {
            let Some((name, passes)) = text.trim().strip_suffix(')').and_then(|it| it.split_once('(')) else {
                bail!("expected an item of `op-pipelines` as in `func.func(cse)`, found `{text}`")
            };
            add(Some(name.trim()), passes)?;
        }
        add(None, &options.default_pipeline)?;
        Ok(Self(all))
    }

    fn simplify<'ir>(&self, function: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let Some(body) = body_of(function).filter(|_| function.has_trait::<IsolatedFromAbove>()) else {
            return Ok(());
        };
        match self.0.iter().find(|(name, ..)| name.is_none_or(|name| name == function.op_name())) {
            None | Some((_, "", _)) => Ok(()),
            Some((_, CANONICALIZE, _)) => Canonicalize::default().run_on(function, edit),
            Some((_, _, pipeline)) => run_on_copy(pipeline, function, body, edit),
        }
    }
}

/// A pipeline needs a whole `Ir`, so it gets a copy of the function, whose body then replaces the old one.
fn run_on_copy<'ir>(
    pipeline: &Pipeline,
    function: Operation<'ir>,
    body: Region<'ir>,
    edit: Editor<'ir>,
) -> Result<()> {
    let mut copy = Ir::copy_of(function)?;
    // The copy lacks the symbols that it names, and so cannot be verified.
    Runner::new().verify_each(false).run(pipeline, &mut copy)?;
    let old: Vec<_> = body.blocks().collect();
    if let Some((simplified, &entry)) = copy.walk().nth(1).zip(old.first()) {
        let imported = edit.at_start(entry).import_op(simplified, |_| None)?;
        body_of(imported).into_iter().for_each(|new| edit.move_blocks(new, body));
        edit.erase_blocks(old);
    }
    Ok(())
}
