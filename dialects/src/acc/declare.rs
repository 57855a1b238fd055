//! The `declare` directive, which keeps variables on the device for as long as they are in scope.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::*;

type Declared<'ir> = AnyOp<(
    CopyinOp<'ir>,
    CreateOp<'ir>,
    DeviceptrOp<'ir>,
    GetdeviceptrOp<'ir>,
    PresentOp<'ir>,
    DeclareDeviceResidentOp<'ir>,
    DeclareLinkOp<'ir>,
)>;

fn verify_declared(data: DataOperands<'_>) -> Result<()> {
    data.verify_not_empty()?;
    data.verify_defined_by::<Declared>()
}

/// Keeps declared variables on the device while its region runs.
///
/// ```mlir
/// %copy = acc.create varPtr(%a : memref<8xf32>) -> memref<8xf32>
/// acc.declare dataOperands(%copy : memref<8xf32>) {
///   acc.terminator
/// }
/// ```
#[op(format = "$data $body attr-dict-with-keyword", traits(Writes, RecursiveEffects), verify)]
pub struct DeclareOp {
    data: Clause<DataOperands>,
    body: Region,
}

impl DeclareOp<'_> {
    fn verify(self) -> Result<()> {
        verify_declared(self.data())
    }
}

/// Opens the scope of declared variables.
///
/// ```mlir
/// %copy = acc.create varPtr(%a : memref<8xf32>) -> memref<8xf32>
/// %token = acc.declare_enter dataOperands(%copy : memref<8xf32>)
/// acc.declare_exit token(%token)
/// ```
#[op(format = "oilist($data) attr-dict-with-keyword", traits(Reads, Writes), verify)]
pub struct DeclareEnterOp {
    data: Clause<DataOperands>,
    token: Res<DeclareTokenType>,
}

impl DeclareEnterOp<'_> {
    fn verify(self) -> Result<()> {
        verify_declared(self.data())
    }
}

/// Closes the scope of declared variables, which its token or its operands name.
///
/// ```mlir
/// %copy = acc.create varPtr(%a : memref<8xf32>) -> memref<8xf32>
/// %token = acc.declare_enter dataOperands(%copy : memref<8xf32>)
/// acc.declare_exit token(%token)
/// ```
#[op(format = "oilist(`token` `(` $token `)` | $data) attr-dict-with-keyword", traits(Reads, Writes), verify)]
pub struct DeclareExitOp {
    token: Option<Operand<DeclareTokenType>>,
    data: Clause<DataOperands>,
}

impl DeclareExitOp<'_> {
    fn verify(self) -> Result<()> {
        match self.token() {
            Some(_) => self.data().verify_defined_by::<Declared>(),
            None => verify_declared(self.data()),
        }
    }
}

family! {
    /// ```mlir
    /// acc.{name} @hook {
    ///   acc.terminator
    /// }
    /// ```
    #[op(format = "$sym_name $body attr-dict-with-keyword", traits(IsolatedFromAbove, Symbol))]
    pub struct GlobalHook {
        sym_name: SymbolName,
        body: Region,
    }

    /// Holds the data ops that run for declared globals when the program starts.
    GlobalCtorOp;
    /// Holds the data ops that run for declared globals when the program ends.
    GlobalDtorOp;
}
