//! The `llvm` dialect: LLVM IR's instructions, intrinsics, types and metadata.

mod addresses;
mod aggregates;
mod arithmetic;
mod attributes;
mod branches;
mod bytecode;
mod call_syntax;
mod calls;
mod casts;
mod constants;
mod constraints;
mod data_layout;
mod discardable;
mod enums;
mod function;
mod globals;
mod intrinsics;
mod memory;
mod passes;
mod python;
mod semantics;
mod shorthand;
mod simplify;
mod struct_type;
mod symbol_enums;
mod syntax;
mod type_layouts;
mod types;

pub use addresses::*;
pub use aggregates::*;
pub use arithmetic::*;
pub use attributes::*;
pub use branches::*;
pub use calls::*;
pub use casts::*;
pub use constants::*;
pub use constraints::*;
use dialect_runtime::bytecode::Encodings;
use dialect_runtime::interfaces::{Choice, DialectSpeculation, Inlining, PythonNames, ValueEffects};
use dialect_runtime::rewrite::Canonical;
pub use enums::*;
pub use function::*;
pub use globals::*;
pub use intrinsics::*;
pub use memory::*;
pub use struct_type::{StructBody, StructType};
pub use symbol_enums::*;
pub use types::{
    ArrayType, FunctionType, LabelType, MetadataType, PPCFP128Type, PointerType, TargetExtType, TokenType,
    VoidType, X86AMXType,
};

use crate::passes::{AllocatesSlot, InlinesItself, UsesSlot};

dialect_runtime::dialect! {
    /// The `llvm` dialect.
    pub static LLVM = "llvm" {
        ops: [
            AddressOfOp, DSOLocalEquivalentOp, BlockAddressOp, ExtractElementOp, InsertElementOp,
            ShuffleVectorOp, ExtractValueOp, InsertValueOp, AddOp, MulOp, SubOp, ShlOp, UDivOp, SDivOp,
            LShrOp, AShrOp, URemOp, SRemOp, AndOp, XOrOp, OrOp, FAddOp, FSubOp, FMulOp, FDivOp, FRemOp,
            FNegOp, ICmpOp, FCmpOp, SelectOp, FreezeOp, BrOp, CondBrOp, SwitchOp, IndirectBrOp, BlockTagOp,
            UnreachableOp, CallOp, InvokeOp, CallIntrinsicOp, InlineAsmOp, LandingpadOp, ResumeOp, TruncOp,
            SExtOp, ZExtOp, SIToFPOp, UIToFPOp, FPToSIOp, FPToUIOp, FPExtOp, FPTruncOp, PtrToIntOp,
            IntToPtrOp, AddrSpaceCastOp, BitcastOp, ConstantOp, UndefOp, PoisonOp, ZeroOp, NoneTokenOp,
            FuncOp, ReturnOp, GlobalOp, AliasOp, IFuncOp, GlobalCtorsOp, GlobalDtorsOp, ComdatOp,
            ComdatSelectorOp, LinkerOptionsOp, ModuleFlagsOp, AllocaOp, GEPOp, LoadOp, StoreOp, AtomicRMWOp,
            AtomicCmpXchgOp, FenceOp, VaArgOp, CoroIdOp, CoroBeginOp, CoroSizeOp, CoroAlignOp, CoroSaveOp,
            CoroSuspendOp, CoroEndOp, CoroFreeOp, CoroResumeOp, CoroPromiseOp, FAbsOp, SqrtOp, ExpOp, Exp2Op,
            Exp10Op, LogOp, Log2Op, Log10Op, FCeilOp, FFloorOp, FTruncOp, RoundOp, RoundEvenOp, RintOp,
            NearbyintOp, SinOp, CosOp, TanOp, ASinOp, ACosOp, ATanOp, SinhOp, CoshOp, TanhOp, CopySignOp,
            PowOp, ATan2Op, MaxNumOp, MinNumOp, MaximumOp, MinimumOp, FMAOp, FMulAddOp, LoadExpOp, PowIOp,
            FractionExpOp, SincosOp, LroundOp, LrintOp, LlrintOp, LlroundOp, IsFPClassOp, ConstrainedUIToFPOp,
            ConstrainedSIToFPOp, ConstrainedFPTruncOp, ConstrainedFPExtOp, AssumeOp, ExpectOp,
            ExpectWithProbabilityOp, IsConstantOp, SSACopyOp, VarAnnotationOp, PtrAnnotationOp, AnnotationOp,
            DbgDeclareOp, DbgValueOp, DbgLabelOp, TrapOp, DebugTrapOp, UBSanTrapOp, EhTypeidForOp, AbsOp,
            BitReverseOp, ByteSwapOp, CtPopOp, CountLeadingZerosOp, CountTrailingZerosOp, FshlOp, FshrOp,
            SMaxOp, SMinOp, UMaxOp, UMinOp, SAddSatOp, UAddSatOp, SSubSatOp, USubSatOp, SShlSatOp, UShlSatOp,
            SCmpOp, UCmpOp, SAddWithOverflowOp, UAddWithOverflowOp, SSubWithOverflowOp, USubWithOverflowOp,
            SMulWithOverflowOp, UMulWithOverflowOp, MemcpyOp, MemmoveOp, MemcpyInlineOp, MemsetOp,
            MemsetInlineOp, PrefetchOp, PtrMaskOp, ThreadlocalAddressOp, LifetimeStartOp, LifetimeEndOp,
            StackRestoreOp, StackSaveOp, InvariantStartOp, InvariantEndOp, LaunderInvariantGroupOp,
            StripInvariantGroupOp, NoAliasScopeDeclOp, VaStartOp, VaEndOp, VaCopyOp, VPAddOp, VPSubOp,
            VPMulOp, VPSDivOp, VPUDivOp, VPSRemOp, VPURemOp, VPAShrOp, VPLShrOp, VPShlOp, VPOrOp, VPAndOp,
            VPXOrOp, VPSMaxOp, VPSMinOp, VPUMaxOp, VPUMinOp, VPFAddOp, VPFSubOp, VPFMulOp, VPFDivOp, VPFRemOp,
            VPFNegOp, VPFMulAddOp, VPFMAOp, VPReduceAddOp, VPReduceMulOp, VPReduceAndOp, VPReduceOrOp,
            VPReduceXorOp, VPReduceSMaxOp, VPReduceSMinOp, VPReduceUMaxOp, VPReduceUMinOp, VPReduceFAddOp,
            VPReduceFMulOp, VPReduceFMaxOp, VPReduceFMinOp, VPSelectOp, VPMergeOp, VPTruncOp, VPZExtOp,
            VPSExtOp, VPUIToFPOp, VPSIToFPOp, VPIntToPtrOp, VPFPTruncOp, VPFPExtOp, VPFPToUIOp, VPFPToSIOp,
            VPPtrToIntOp, VPLoadOp, VPStoreOp, VPStridedLoadOp, VPStridedStoreOp, VectorReduceAddOp,
            VectorReduceMulOp, VectorReduceAndOp, VectorReduceOrOp, VectorReduceXorOp, VectorReduceSMaxOp,
            VectorReduceSMinOp, VectorReduceUMaxOp, VectorReduceUMinOp, VectorReduceFMaxOp,
            VectorReduceFMinOp, VectorReduceFMaximumOp, VectorReduceFMinimumOp, VectorReduceFAddOp,
            VectorReduceFMulOp, VscaleOp, StepVectorOp, VectorInsertOp, VectorExtractOp, VectorInterleave2Op,
            VectorDeinterleave2Op, GetActiveLaneMaskOp, MaskedLoadOp, MaskedStoreOp, MaskedGatherOp,
            MaskedScatterOp, MaskedExpandLoadOp, MaskedCompressStoreOp, MatrixColumnMajorLoadOp,
            MatrixColumnMajorStoreOp, MatrixMultiplyOp, MatrixTransposeOp,
        ],
        types: [
            ArrayType, FunctionType, LabelType, MetadataType, PPCFP128Type, PointerType, StructType,
            TargetExtType, TokenType, VoidType, X86AMXType,
        ],
        attrs: [
            IntegerOverflowFlagsAttr, FastmathFlags, TailCallKind, Linkage, CConv, FramePointerKind,
            UWTableKind, AliasScopeDomainAttr, AliasScopeAttr, AccessGroupAttr, TBAARootAttr, TBAAMemberAttr,
            TBAATypeDescriptorAttr, TBAATagAttr, MMRATagAttr, DereferenceableAttr, DIExpressionAttr,
            DIExpressionElemAttr, DIFileAttr, DICompileUnitAttr, DISubprogramAttr, DILexicalBlockAttr,
            DILexicalBlockFileAttr, DIModuleAttr, DINamespaceAttr, DICommonBlockAttr, DIImportedEntityAttr,
            DILocalVariableAttr, DIGlobalVariableAttr, DIGlobalVariableExpressionAttr, DILabelAttr,
            DIAnnotationAttr, DINullTypeAttr, DIBasicTypeAttr, DICompositeTypeAttr, DIDerivedTypeAttr,
            DIStringTypeAttr, DISubroutineTypeAttr, DISubrangeAttr, DIGenericSubrangeAttr, LoopAnnotationAttr,
            LoopVectorizeAttr, LoopInterleaveAttr, LoopUnrollAttr, LoopUnrollAndJamAttr, LoopLICMAttr,
            LoopDistributeAttr, LoopPipelineAttr, LoopPeeledAttr, LoopUnswitchAttr, ModuleFlagAttr,
            ModuleFlagCGProfileEntryAttr, ModuleFlagProfileSummaryAttr, ModuleFlagProfileSummaryDetailedAttr,
            DependentLibrariesAttr, ComdatAttr, AddressSpaceAttr, MemoryEffectsAttr, VScaleRangeAttr,
            VecTypeHintAttr, WorkgroupAttributionAttr, TargetAttr, TargetFeaturesAttr, ConstantRangeAttr,
            UndefAttr, PoisonAttr, ZeroAttr, DSOLocalEquivalentAttr, BlockTagAttr, BlockAddressAttr,
        ],
        enums: [
            IntegerOverflowFlags, GEPNoWrapFlags, ICmpPredicate, FCmpPredicate, AtomicBinOp, AtomicOrdering,
            AsmDialect, RoundingMode, FPExceptionBehavior, Visibility, UnnamedAddr, Comdat, ModRefInfo,
            ModFlagBehavior, ProfileSummaryFormatKind, DIEmissionKind, DINameTableKind, DISubprogramFlags,
            DIFlags, DwarfOperation, DwarfTag, DwarfEncoding, DwarfLanguage, DwarfCallingConvention,
        ],
        verify_attribute: discardable::verify,
        constant: materialize,
        allow_unknown_ops: true,
        attach: [
            InlinesItself for CallOp, AllocatesSlot for AllocaOp, UsesSlot for LoadOp, UsesSlot for StoreOp,
            UsesSlot for MemsetOp, UsesSlot for MemsetInlineOp, UsesSlot for MemcpyOp,
            UsesSlot for MemcpyInlineOp, UsesSlot for MemmoveOp, UsesSlot for LifetimeStartOp,
            UsesSlot for LifetimeEndOp, UsesSlot for InvariantStartOp, UsesSlot for InvariantEndOp,
            UsesSlot for LaunderInvariantGroupOp, UsesSlot for StripInvariantGroupOp, UsesSlot for BitcastOp,
            UsesSlot for AddrSpaceCastOp, UsesSlot for GEPOp, UsesSlot for DbgDeclareOp,
            UsesSlot for DbgValueOp,
            Choice for CondBrOp, Choice for SwitchOp, ValueEffects for LoadOp, ValueEffects for StoreOp,
        ],
        interfaces: [
            Canonical = simplify::patterns, Encodings = bytecode::DebugInfoEncodings,
            DialectSpeculation = semantics::SPECULATION, Inlining = semantics::PlainCalls,
            PythonNames = python::Names,
        ],
    }
}
