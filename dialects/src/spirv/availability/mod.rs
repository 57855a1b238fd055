//! What a serializer needs to know: the opcode of each op, and what ops and enum cases ask of a target.

mod cases;
mod declare;
mod implied;
mod table;
mod target_env;
mod types;

pub use declare::*;
use dialect_runtime::prelude::*;
pub(super) use table::INSTRUCTIONS;
pub use target_env::TargetEnv;

use super::{Capability, Extension, Opcode, Version};

/// What a target must offer before something can be used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Availability {
    /// The first version that has it.
    pub min_version: Version,
    /// The last version that has it.
    pub max_version: Version,
    /// The target needs one capability from each of these lists.
    pub capabilities: Vec<&'static [Capability]>,
    /// The target needs one extension from each of these lists.
    pub extensions: Vec<&'static [Extension]>,
}

/// What every target offers.
impl Default for Availability {
    fn default() -> Self {
        let (capabilities, extensions) = (Vec::new(), Vec::new());
        Self { min_version: Version::V1_0, max_version: Version::V1_6, capabilities, extensions }
    }
}

impl Availability {
    /// What it takes to use both.
    #[must_use]
    pub fn and(mut self, other: Self) -> Self {
        self.min_version = self.min_version.max(other.min_version);
        self.max_version = self.max_version.min(other.max_version);
        add_new(&mut self.capabilities, other.capabilities);
        add_new(&mut self.extensions, other.extensions);
        self
    }
}

fn add_new<T: PartialEq>(all: &mut Vec<T>, mut more: Vec<T>) {
    more.retain(|each| !all.contains(each));
    all.append(&mut more);
}

/// An [`Availability`], as in `needs!(since V1_3, capability [Shader, Kernel])`. A list is a choice.
macro_rules! needs {
    ($($needs:tt)*) => { $crate::spirv::instructions!(@needs $($needs)*) };
}
use needs;

/// An enum with cases that not every target has.
pub trait Available {
    /// What this case asks of a target. For a set of flags, what all of them do.
    fn availability(self) -> Availability;
}

/// The number that stands for an op in the binary format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// A core instruction.
    Core(Opcode),
    /// A core instruction that [`Opcode`] has no case for.
    Unlisted(u16),
    /// An `OpExtInst`.
    Extended {
        /// The name under which its instruction set is imported, such as `GLSL.std.450`.
        set: &'static str,
        /// Its number in that set.
        opcode: u32,
    },
}

/// An op that stands for an instruction. [`instructions!`] implements it.
///
/// ```
/// use dialect_runtime::prelude::*;
/// use dialects::spirv::{Capability, Encoding, Instruction, Opcode, SPIRV};
///
/// let ir = Ir::parse(&Context::new([&SPIRV]), "spirv.EmitVertex")?;
/// let op = ir.walk().find_map(|op| op.cast::<dyn Instruction>()).expect("the text has one");
/// assert_eq!(op.encoding(), Some(Encoding::Core(Opcode::OpEmitVertex)));
/// assert_eq!(op.availability().capabilities, [[Capability::Geometry]]);
/// # Ok::<(), Error>(())
/// ```
#[interface]
pub trait Instruction<'ir> {
    /// Its opcode. It has none if it exists only in MLIR, or if its value decides which instruction it
    /// becomes.
    fn encoding(&self) -> Option<Encoding>;

    /// What the instruction itself asks of a target.
    fn own_availability(&self) -> Availability;

    /// What the instruction and the enum cases in its attributes ask of a target. Its types may ask for more.
    fn availability(&self) -> Availability {
        with_cases(**self, self.own_availability())
    }
}

/// Outside the trait, so that it is not compiled again for each op.
fn with_cases(op: Operation<'_>, own: Availability) -> Availability {
    op.inherent_attributes()
        .filter_map(|(_, value)| cases::availability_of(value))
        .fold(own, Availability::and)
}
