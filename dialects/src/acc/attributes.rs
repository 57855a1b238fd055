//! Attributes that a front end puts on the globals and functions of other dialects.

use dialect_runtime::prelude::*;

use super::{DataClause, ParLevel};

/// Marks a variable that a `declare` directive names.
#[attr(dialect = "acc", format = "< struct(params) >")]
pub struct DeclareAttr {
    #[name = "dataClause"]
    data_clause: DataClause,
    #[default(false)]
    implicit: bool,
}

/// The functions to call around the allocation and release of a declared variable.
#[attr(dialect = "acc", format = "< struct(params) >")]
pub struct DeclareActionAttr {
    #[name = "preAlloc"]
    pre_alloc: Option<SymbolRef>,
    #[name = "postAlloc"]
    post_alloc: Option<SymbolRef>,
    #[name = "preDealloc"]
    pre_dealloc: Option<SymbolRef>,
    #[name = "postDealloc"]
    post_dealloc: Option<SymbolRef>,
}

/// The name that a variable has in the source program.
#[attr(dialect = "acc", format = "< $name >")]
pub struct VarNameAttr {
    name: String,
}

/// The `acc.routine` ops that apply to a function.
#[attr(dialect = "acc", format = "< [ `` $routines ] >")]
pub struct RoutineInfoAttr {
    routines: Vec<SymbolRef>,
}

/// Marks a function as the device's copy of another, for one level of parallelism.
#[attr(dialect = "acc", format = "< $routine , $level , $function_name >")]
pub struct SpecializedRoutineAttr {
    routine: SymbolRef,
    level: ParLevel,
    function_name: StringAttr,
}
