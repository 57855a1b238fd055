// --inline=op-pipelines=cse
// expected-error @+1 {{expected an item of `op-pipelines` as in `func.func(cse)`, found `cse`}}
module {}
