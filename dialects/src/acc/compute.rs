//! The compute constructs, which run a region on the device, and the ops that end regions.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::clauses::{verify_private_copies, verify_queues};
use super::directives::{device_groups, device_operands};
use super::*;

/// The ops that map a variable for the duration of a region.
pub(super) type RegionMapping<'ir> = AnyOp<(
    AttachOp<'ir>,
    CopyinOp<'ir>,
    CreateOp<'ir>,
    DeviceptrOp<'ir>,
    GetdeviceptrOp<'ir>,
    NocreateOp<'ir>,
    PresentOp<'ir>,
)>;

/// The effects of a construct: it reads which device is current, and must not be moved or dropped.
pub(super) type ConstructEffects = (Reads, Writes, RecursiveEffects);

/// Constructs that run their region once, and pass it nothing.
macro_rules! run_once {
    ($($name:ident),*) => {$(
        impl<'ir> RegionBranch<'ir> for $name<'ir> {
            fn flow_inputs(&self, _: FlowPoint<'ir>) -> Values<'ir> {
                Values::default()
            }
        }
    )*};
}

run_once!(ParallelOp, KernelsOp, SerialOp, KernelEnvironmentOp, DataOp, HostDataOp);

/// The number of gangs in up to three dimensions, for each device type.
#[clause(
    format = [
        "`num_gangs` `(` custom<device_groups>($num_gangs, type($num_gangs), $num_gangs_segments,",
        "$num_gangs_device_types) `)`",
    ],
    verify
)]
pub struct NumGangsClause {
    #[name = "numGangs"]
    num_gangs: Vec<Operand<IntOrIndex>>,
    #[name = "numGangsSegments"]
    num_gangs_segments: Option<DenseArray<i32>>,
    #[name = "numGangsDeviceType"]
    num_gangs_device_types: Option<Vec<DeviceType>>,
}

impl NumGangsClause<'_> {
    fn verify(self) -> Result<()> {
        let (sizes, devices) = (self.num_gangs_segments(), self.num_gangs_device_types());
        for (group, _) in per_device::groups("num_gangs", self.num_gangs(), sizes, devices)? {
            ensure!(group.len() <= 3, "expected gangs in at most 3 dimensions, found {}", group.len());
        }
        Ok(())
    }
}

/// The number of workers in a gang, for each device type.
#[clause(
    format = "`num_workers` `(` custom<device_operands>($num_workers, type($num_workers), $num_workers_device_types) `)`",
    verify
)]
pub struct NumWorkersClause {
    #[name = "numWorkers"]
    num_workers: Vec<Operand<IntOrIndex>>,
    #[name = "numWorkersDeviceType"]
    num_workers_device_types: Option<Vec<DeviceType>>,
}

impl NumWorkersClause<'_> {
    fn verify(self) -> Result<()> {
        per_device::verify_operands("num_workers", self.num_workers(), self.num_workers_device_types())
    }
}

/// The number of vector lanes of a worker, for each device type.
#[clause(
    format = [
        "`vector_length` `(` custom<device_operands>($vector_length, type($vector_length),",
        "$vector_length_device_types) `)`",
    ],
    verify
)]
pub struct VectorLengthClause {
    #[name = "vectorLength"]
    vector_length: Vec<Operand<IntOrIndex>>,
    #[name = "vectorLengthDeviceType"]
    vector_length_device_types: Option<Vec<DeviceType>>,
}

impl VectorLengthClause<'_> {
    fn verify(self) -> Result<()> {
        per_device::verify_operands("vector_length", self.vector_length(), self.vector_length_device_types())
    }
}

family! {
    /// ```mlir
    /// acc.{name} async(%queue : i32) if(%wanted) {
    ///   acc.{END}
    /// }
    /// ```
    #[op(
        format = [
            "(`combined` `(` `loop` `)` $combined^)? oilist($data | $queue | $firstprivate |",
            CLAUSES,
            "| $wait | $on_host | $condition | $reduction) $body attr-dict-with-keyword",
        ],
        traits(ConstructEffects, AutomaticAllocationScope),
        interfaces(RegionBranch),
        verify
    )]
    pub struct Compute<
        END,
        CLAUSES = "$gangs | $workers | $private | $lanes",
        SIZES = {
            gangs: Clause<NumGangsClause>,
            workers: Clause<NumWorkersClause>,
            lanes: Clause<VectorLengthClause>,
        },
    > {
        queue: Clause<AsyncClause>,
        wait: Clause<WaitClause>,
        SIZES
        condition: Clause<IfClause>,
        on_host: Clause<SelfClause>,
        reduction: Clause<ReductionClause>,
        private: Clause<PrivateClause>,
        firstprivate: Clause<FirstprivateClause>,
        data: Clause<DataOperands>,
        #[name = "defaultAttr"]
        default: Option<DefaultValue>,
        /// Whether the construct shared one directive with the loop inside it.
        combined: Flag,
        body: Region,
    }

    impl Compute<'_> {
        fn verify(self) -> Result<()> {
            // MLIR 22 takes any variable in these clauses of `acc.kernels`.
            if !self.is::<KernelsOp>() {
                verify_private_copies(self.private(), self.firstprivate(), self.reduction().reduction_operands())?;
            }
            verify_queues(self.queue(), self.wait())?;
            self.data().verify_defined_by::<RegionMapping>()
        }
    }

    /// Runs its region on the device, once in each gang.
    ParallelOp<"yield">;
    /// Runs its region on the device, as a series of kernels that the compiler picks.
    KernelsOp<"terminator">;
    /// Runs its region on the device, in a single thread.
    SerialOp<"yield", "$private", {}>;
}

/// Keeps the data mapping and the queues of a compute construct whose region is being lowered.
///
/// ```mlir
/// acc.kernel_environment async(%queue : i32) {
///   gpu.barrier
/// }
/// ```
#[op(
    format = "oilist(`dataOperands` `(` $data_operands : type($data_operands) `)` | $queue | $wait) $body attr-dict",
    traits(ConstructEffects, SingleBlock, NoTerminator),
    interfaces(RegionBranch),
    canonicalize(canonical::drop_empty_environment)
)]
pub struct KernelEnvironmentOp {
    #[name = "dataClauseOperands"]
    data_operands: Vec<Operand>,
    queue: Clause<AsyncClause>,
    wait: Clause<WaitClause>,
    body: Region<SingleBlock>,
}

/// Ends a region that gives no values.
///
/// ```mlir
/// acc.kernels {
///   acc.terminator
/// }
/// ```
#[op(format = "attr-dict", traits(Pure, Terminator))]
pub struct TerminatorOp {}

/// Ends a region, and hands values to the op around it.
///
/// ```mlir
/// acc.parallel {
///   acc.yield
/// }
/// ```
#[op(
    format = "attr-dict ($values^ : type($values))?",
    traits(Pure, ReturnLike, Parent<AnyOp<(
        ParallelOp, SerialOp, LoopOp, PrivateRecipeOp, FirstprivateRecipeOp, ReductionRecipeOp, AtomicUpdateOp,
    )>>)
)]
pub struct YieldOp {
    values: Vec<Operand>,
}
