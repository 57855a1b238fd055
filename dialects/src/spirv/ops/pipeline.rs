//! Ops of the geometry, task and mesh stages.

use dialect_runtime::prelude::*;

use crate::spirv::*;

/// Ends a vertex, whose outputs have been written.
///
/// ```mlir
/// spirv.EmitVertex
/// ```
#[op(name = "EmitVertex", format = "attr-dict", interfaces(Instruction))]
pub struct EmitVertexOp;

/// Ends a primitive, and starts the next.
///
/// ```mlir
/// spirv.EndPrimitive
/// ```
#[op(name = "EndPrimitive", format = "attr-dict", interfaces(Instruction))]
pub struct EndPrimitiveOp;

type Count = AnyOf<(I32, Ui32)>;

/// Ends a task shader, and launches a grid of mesh shaders.
///
/// ```mlir
/// spirv.func @main(%x: i32, %y: i32, %z: i32) "None" {
///   spirv.EXT.EmitMeshTasks %x, %y, %z : i32, i32, i32
/// }
/// ```
#[op(
    name = "EXT.EmitMeshTasks",
    format = "operands attr-dict : type(operands)",
    traits(Terminator),
    interfaces(Instruction)
)]
pub struct EXTEmitMeshTasksOp {
    group_count_x: Operand<Count>,
    group_count_y: Operand<Count>,
    group_count_z: Operand<Count>,
    payload: Option<Operand<PayloadPointer>>,
}

/// Says how many vertices and primitives a mesh shader writes.
///
/// ```mlir
/// spirv.EXT.SetMeshOutputs %vertices, %primitives : i32, i32
/// ```
#[op(name = "EXT.SetMeshOutputs", format = "operands attr-dict : type(operands)", interfaces(Instruction))]
pub struct EXTSetMeshOutputsOp {
    vertex_count: Operand<Count>,
    primitive_count: Operand<Count>,
}
