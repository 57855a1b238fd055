//! Launching a kernel whose code stands in place.

use std::iter::zip;

use dialect_runtime::prelude::*;

use super::asynchrony::async_ops;
use super::attribution::{self, Attributions, WORKGROUP_COUNT};
use super::{Async, AsyncOp};

/// Runs its body on each thread of a grid. The body can use values from outside.
///
/// ```mlir
/// gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %one, %gz = %one)
///            threads(%tx, %ty, %tz) in (%sx = %m, %sy = %one, %sz = %one) {
///   gpu.terminator
/// }
/// ```
#[op(
    format = [
        "$ordering custom<levels>($grid_size_x, $grid_size_y, $grid_size_z, $block_size_x, $block_size_y,",
        "$block_size_z, $cluster_size_x, $cluster_size_y, $cluster_size_z)",
        "(`dynamic_shared_memory_size` $dynamic_shared_memory_size^)?",
        "(`module` `(` $module^ `)`)? (`function` `(` $function^ `)`)? `` custom<kernel>($body, attr-dict)",
    ],
    traits(AffineScope, AutomaticAllocationScope, RecursiveEffects),
    interfaces(AsyncOp),
    rename_all = "camelCase",
    verify,
    verify_regions
)]
pub struct LaunchOp {
    ordering: Clause<Async>,
    grid_size_x: Operand<Index>,
    grid_size_y: Operand<Index>,
    grid_size_z: Operand<Index>,
    block_size_x: Operand<Index>,
    block_size_y: Operand<Index>,
    block_size_z: Operand<Index>,
    cluster_size_x: Option<Operand<Index>>,
    cluster_size_y: Option<Operand<Index>>,
    cluster_size_z: Option<Operand<Index>>,
    /// The number of bytes that [`DynamicSharedMemoryOp`](super::DynamicSharedMemoryOp) gives.
    dynamic_shared_memory_size: Option<Operand<I32>>,
    /// The name that the kernel's module gets when the body is outlined.
    module: Option<FlatSymbolRef>,
    /// The name that the kernel gets when the body is outlined.
    function: Option<FlatSymbolRef>,
    /// Its entry block takes the [`LaunchArguments`], then the workgroup's buffers, then the private ones.
    body: Region,
}

async_ops!(LaunchOp);

/// Gives a launch op the accessors that take its sizes three at a time.
macro_rules! size_accessors {
    ($op:ident) => {
        impl<'ir> $op<'ir> {
            /// The operands that say how many blocks the grid has along x, y and z.
            pub fn grid_size(self) -> [Value<'ir>; 3] {
                [self.grid_size_x(), self.grid_size_y(), self.grid_size_z()]
            }

            /// The operands that say how many threads a block has.
            pub fn block_size(self) -> [Value<'ir>; 3] {
                [self.block_size_x(), self.block_size_y(), self.block_size_z()]
            }

            /// The operands that say how many blocks a cluster has, if all three are there.
            pub fn cluster_size(self) -> Option<[Value<'ir>; 3]> {
                Some([self.cluster_size_x()?, self.cluster_size_y()?, self.cluster_size_z()?])
            }
        }
    };
}
pub(super) use size_accessors;

size_accessors!(LaunchOp);

/// What the body of a [`LaunchOp`] is told about its place, along x, y and z, in the order of its arguments.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LaunchArguments<'ir> {
    /// The position of the block in the grid.
    pub block_ids: [Value<'ir>; 3],
    /// The position of the thread in its block.
    pub thread_ids: [Value<'ir>; 3],
    /// How many blocks the grid has.
    pub grid_size: [Value<'ir>; 3],
    /// How many threads a block has.
    pub block_size: [Value<'ir>; 3],
    /// The position of the cluster in the grid, if the launch has clusters.
    pub cluster_ids: Option<[Value<'ir>; 3]>,
    /// How many blocks a cluster has, if the launch has clusters.
    pub cluster_size: Option<[Value<'ir>; 3]>,
}

impl<'ir> LaunchOp<'ir> {
    /// The ids and sizes that the body takes, unless it lacks some.
    pub fn arguments(self) -> Option<LaunchArguments<'ir>> {
        let all = self.body().arguments().slice(..self.argument_count());
        let triple = |index: usize| all.slice(3 * index..3 * index + 3).exactly();
        (all.len() == self.argument_count()).then_some(LaunchArguments {
            block_ids: triple(0)?,
            thread_ids: triple(1)?,
            grid_size: triple(2)?,
            block_size: triple(3)?,
            cluster_ids: triple(4),
            cluster_size: triple(5),
        })
    }

    /// The buffers that the threads of a block share.
    pub fn workgroup_attributions(self) -> Values<'ir> {
        self.attributions().workgroup
    }

    /// The buffers that each thread has to itself.
    pub fn private_attributions(self) -> Values<'ir> {
        self.attributions().private
    }

    fn attributions(self) -> Attributions<'ir> {
        Attributions::of(*self, self.argument_count())
    }

    fn argument_count(self) -> usize {
        if self.cluster_size().is_some() { 18 } else { 12 }
    }

    fn verify(self) -> Result<()> {
        let given =
            [self.cluster_size_x(), self.cluster_size_y(), self.cluster_size_z()].iter().flatten().count();
        ensure!(matches!(given, 0 | 3), "expected three cluster sizes or none, found {given}");
        Ok(())
    }

    fn verify_regions(self) -> Result<()> {
        let (expected, found) = (self.argument_count(), self.body().arguments().len());
        ensure!(found >= expected, "expected the body to take at least {expected} arguments, found {found}");
        self.attributions().verify()?;
        let mut exits =
            self.body().blocks().filter_map(Block::last_op).filter(|op| op.all_successors().is_empty());
        match exits.find(|exit| !exit.is::<TerminatorOp>()) {
            Some(exit) => Err(exit.error("cannot leave a `gpu.launch`; expected `gpu.terminator`")),
            None => Ok(()),
        }
    }
}

/// `clusters(..) in (..)`, which may be missing, then `blocks(..) in (..) threads(..) in (..)`.
mod levels {
    use super::*;

    type Size<'c> = OperandName<'c>;
    type Sizes<'c> = (
        Size<'c>,
        Size<'c>,
        Size<'c>,
        Size<'c>,
        Size<'c>,
        Size<'c>,
        Option<Size<'c>>,
        Option<Size<'c>>,
        Option<Size<'c>>,
    );

    /// `keyword(%id, %id, %id) in (%size = %operand, %size = %operand, %size = %operand)`
    struct Level<'c> {
        ids: [Argument<'c>; 3],
        sizes: [Argument<'c>; 3],
        operands: [Size<'c>; 3],
    }

    pub(super) const STARTS: Starts = Starts::with("clusters blocks");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Sizes<'c>> {
        let clusters = p.peek("clusters").then(|| parse_level(p, "clusters")).transpose()?;
        let (blocks, threads) = (parse_level(p, "blocks")?, parse_level(p, "threads")?);
        let always = [blocks.ids, threads.ids, blocks.sizes, threads.sizes];
        for argument in
            always.into_iter().chain(clusters.iter().flat_map(|level| [level.ids, level.sizes])).flatten()
        {
            p.bind(argument, Index);
        }
        let ([gx, gy, gz], [bx, by, bz]) = (blocks.operands, threads.operands);
        let [cx, cy, cz] = clusters.map_or([None; 3], |level| level.operands.map(Some));
        Ok((gx, gy, gz, bx, by, bz, cx, cy, cz))
    }

    fn parse_level<'c>(p: &mut OpParser<'c>, keyword: &str) -> Result<Level<'c>> {
        p.expect(keyword)?;
        let ids = parse_triple(p, OpParser::argument)?;
        p.expect("in")?;
        let pairs = parse_triple(p, |p| Ok((p.argument()?, p.expect("=").and_then(|()| p.operand())?)))?;
        Ok(Level { ids, sizes: pairs.map(|(size, _)| size), operands: pairs.map(|(_, operand)| operand) })
    }

    fn parse_triple<'c, T>(
        p: &mut OpParser<'c>,
        item: impl FnMut(&mut OpParser<'c>) -> Result<T>,
    ) -> Result<[T; 3]> {
        let mark = p.mark();
        let items = p.list("(", ")", item)?;
        let found = items.len();
        items
            .try_into()
            .map_err(|_| p.error_at(mark, format!("expected three items, for x, y and z, found {found}")))
    }

    #[expect(clippy::too_many_arguments, reason = "a directive takes each of its fields")]
    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        gx: Value<'c>,
        gy: Value<'c>,
        gz: Value<'c>,
        bx: Value<'c>,
        by: Value<'c>,
        bz: Value<'c>,
        cx: Option<Value<'c>>,
        cy: Option<Value<'c>>,
        cz: Option<Value<'c>>,
    ) {
        let Some(inside) = p.op().cast::<LaunchOp>().and_then(LaunchOp::arguments) else {
            return p.fall_back();
        };
        match (inside.cluster_ids.zip(inside.cluster_size), [cx, cy, cz]) {
            (Some((ids, sizes)), [Some(cx), Some(cy), Some(cz)]) => {
                print_level(p, "clusters", ids, sizes, [cx, cy, cz]);
                p.text(" ");
            }
            (_, [None, None, None]) => {}
            _ => p.fall_back(),
        }
        print_level(p, "blocks", inside.block_ids, inside.grid_size, [gx, gy, gz]);
        p.text(" ");
        print_level(p, "threads", inside.thread_ids, inside.block_size, [bx, by, bz]);
    }

    fn print_level<'c>(
        p: &mut OpPrinter<'c>,
        keyword: &str,
        ids: [Value<'c>; 3],
        sizes: [Value<'c>; 3],
        operands: [Value<'c>; 3],
    ) {
        if !ids.iter().chain(&sizes).all(|argument| argument.ty().is::<Index>()) {
            p.fall_back();
        }
        write!(p, "{keyword}(");
        p.separated(ids, OpPrinter::argument);
        p.text(") in (");
        p.separated(zip(sizes, operands), |p, (size, operand)| {
            p.argument(size);
            p.text(" = ");
            p.value(operand);
        });
        p.text(")");
    }
}

/// The attributions, the body and `attr-dict`, which gets the number of workgroup attributions.
mod kernel {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("workgroup private {").then_maybe("{");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Region<'c>, DictionaryAttr<'c>)> {
        let mark = p.mark();
        let (workgroup, private) =
            (attribution::parse_list(p, "workgroup")?, attribution::parse_list(p, "private")?);
        if let Some(found) = workgroup.iter().chain(&private).find(|attributes| !attributes.is_empty()) {
            return Err(
                p.error_at(mark, format!("expected no attributes on a launch's buffer, found `{found}`"))
            );
        }
        let implied = [(WORKGROUP_COUNT, attribution::count_attribute(p.context(), workgroup.len()))];
        Ok((p.region()?, attribution::parse_dictionary(p, |p| p.optional_dictionary(), &implied)?))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, body: Region<'c>, attributes: AttrDict<'c>) {
        let Some(launch) = p.op().cast::<LaunchOp>() else { return p.fall_back() };
        // MLIR reads the dependencies of a launch only after `async`.
        if launch.ordering().async_token().is_none() && !launch.ordering().async_dependencies().is_empty() {
            p.fall_back_for("asyncDependencies");
        }
        launch.attributions().print(p, [None, None]);
        p.text(" ");
        p.region(body);
        p.attr_dict(&attributes.without(WORKGROUP_COUNT));
    }
}

/// Ends a thread's run of a [`LaunchOp`].
///
/// ```mlir
/// gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
///     threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
///   gpu.terminator
/// }
/// ```
#[op(format = "attr-dict", traits(Parent<LaunchOp>, Pure, Terminator))]
pub struct TerminatorOp {}
