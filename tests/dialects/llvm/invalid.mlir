llvm.func @f(%a: i32) {
  // expected-error @+1 {{expected a result that is wider than `i32`}}
  %0 = llvm.zext %a : i32 to i32
  llvm.return
}

// -----
llvm.func @f(%a: i32) {
  // expected-error @+1 {{expected a predicate in quotes}}
  %0 = llvm.icmp slt %a, %a : i32
  llvm.return
}

// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{expected one address space}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{expected an index within}}
  %0 = llvm.getelementptr %p[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, i8)>
  llvm.return
}

// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{expected an `alignment` on an atomic access}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{result to be a pointer}}
  %0 = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i64
  llvm.return
}

// -----
llvm.func @f(%p: !llvm.ptr, %a: i128) {
  // expected-error @+1 {{expected an integer of 8, 16, 32 or 64 bits}}
  %0 = llvm.atomicrmw add %p, %a monotonic : !llvm.ptr, i128
  llvm.return
}

// -----
llvm.func @f(%p: !llvm.ptr, %a: i32) {
  // expected-error @+1 {{expected an ordering other than `release`}}
  %0 = llvm.cmpxchg %p, %a, %a seq_cst release : !llvm.ptr, i32
  llvm.return
}

// -----
llvm.func @f() {
  // expected-error @+1 {{at least as strong as `acquire`}}
  llvm.fence monotonic
  llvm.return
}

// -----
llvm.func @f(%a: i32) {
  // expected-error @+1 {{expected the arguments of}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----
llvm.func @f(...) {
  // expected-error @+1 {{in a call of the variadic `@f`}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----
llvm.func @f() {
  // expected-error @+1 {{found no such symbol}}
  %0 = llvm.mlir.addressof @nowhere : !llvm.ptr
  llvm.return
}

// -----
llvm.func @f() {
  // expected-error @+1 {{expected `f32` or an integer type of its width}}
  %0 = llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----
llvm.func @f() {
  // expected-error @+1 {{expected 4 element(s)}}
  %0 = llvm.mlir.constant(dense<1> : tensor<5xi8>) : !llvm.array<2 x vector<2xi8>>
  llvm.return
}

// -----
llvm.func @f() {
  // expected-error @+1 {{expected a list of 2}}
  %0 = llvm.mlir.constant([[1 : i8]]) : !llvm.array<1 x struct<(i8, i8)>>
  llvm.return
}

// -----
llvm.func @f() {
  // expected-error @+1 {{a block with the tag 3}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 3>> : !llvm.ptr
  llvm.return
}

// -----
llvm.func @f(%v: vector<4xi8>) {
  // expected-error @+1 {{to have a fixed length}}
  %0 = llvm.intr.vector.extract %v[0] : vector<[2]xi8> from vector<4xi8>
  llvm.return
}

// -----
llvm.func @f(%a: f32) {
  // expected-error @+1 {{expected a struct of two `f32`}}
  %0 = llvm.intr.sincos(%a) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----
llvm.func @f(%a: f32) {
  // expected-error @+1 {{must be an LLVM vector}}
  %0 = llvm.shufflevector %a, %a [0] : f32
  llvm.return
}

// -----
// expected-error @+1 {{linkage on a declaration}}
llvm.func internal @declared()

// -----
// expected-error @+1 {{expected LLVM-compatible types in the signature}}
llvm.func @indexed(index)

// -----
// expected-error @+1 {{expected `llvm.nonnull` on a pointer}}
llvm.func @number(i32 {llvm.nonnull})

// -----
// expected-error @+1 {{expected zero for `common` linkage}}
llvm.mlir.global common @one(1 : i32) : i32

// -----
// expected-error @+1 {{a power of two}}
llvm.mlir.global @odd() {alignment = 12 : i64} : i32

// -----
llvm.func @start()
// expected-error @+1 {{expected `@start` to have a body}}
llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]

// -----
// expected-error @+1 {{expected an integer or a string for the module flag}}
llvm.module_flags [#llvm.mlir.module_flag<max, "level", 1.5>]

// -----
// expected-error @+1 {{expected an index of at most 32 bits}}
module attributes {llvm.data_layout = "e-p:32:32:32:64"} {}

// -----
// expected-error @+1 {{starts with `+` or `-`}}
llvm.func @tuned() attributes {target_features = #llvm.target_features<["avx"]>}
