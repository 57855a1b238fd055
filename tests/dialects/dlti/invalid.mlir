// expected-error @+1 {{found `dlti.layout`}}
module attributes {dlti.layout} {}

// -----

// expected-error @+1 {{expected a `#dlti.map`}}
module attributes {dlti.map = #dlti.dl_spec<>} {}

// -----

// expected-error @+1 {{a key that is not empty}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"" = 1>} {}

// -----

// expected-error @+1 {{`f16` twice}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f16 = 1, f16 = 2>} {}

// -----

// expected-error @+1 {{a type, a string or an entry}}
module attributes {dlti.dl_spec = #dlti.dl_spec<7 = 1>} {}

// -----

// expected-error @+1 {{found `dlti.word_size`}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.word_size" = 4>} {}

// -----

// expected-error @+1 {{"little" or "big"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @+1 {{width of `index`}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}

// -----

// expected-error @+1 {{a data layout can describe}}
module attributes {dlti.dl_spec = #dlti.dl_spec<vector<2xi8> = 1>} {}

// -----

// expected-error @+1 {{1 or 2 dense `i64` alignments}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<3xi64>>} {}

// -----

// expected-error @+1 {{preferred alignment of `f32`}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<[32, 16]> : vector<2xi64>>} {}

// -----

// expected-error @+1 {{3 or 4 dense}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<2> = dense<32> : vector<2xi64>>} {}

// -----

// expected-error @+1 {{stands for all structs}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(f32)> = dense<32> : vector<1xi64>>} {}

// -----

// expected-error @+1 {{at least one entry}}
"demo.note"() {device = #dlti.target_device_spec<>} : () -> ()

// -----

// expected-error @+1 {{a string as the key}}
"demo.note"() {device = #dlti.target_device_spec<i1 = 1>} : () -> ()

// -----

// expected-error @+1 {{expected a `#dlti.target_device_spec`}}
"demo.note"() {system = #dlti.target_system_spec<"dsp" = 1>} : () -> ()

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
// expected-error @+1 {{as in the module around it}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<3xi64>>} {
// expected-error @+1 {{to take 64 bits}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<3> = dense<32> : vector<3xi64>>} {}
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
// expected-error @+1 {{expected 32 bits}}
func.func @f(%v: vector<1xindex>) { %0 = vector.bitcast %v : vector<1xindex> to vector<1xi64> return }
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[48, 64, 64]> : vector<3xi64>>} {
// expected-error @+1 {{for an atomic access}}
llvm.func @f(%p: !llvm.ptr) { llvm.store %p, %p atomic release {alignment = 8} : !llvm.ptr, !llvm.ptr llvm.return }
}
