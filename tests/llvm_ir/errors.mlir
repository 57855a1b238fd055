// expected-error @+1 {{lower it first with `--convert-func-to-llvm`}}
func.func @high() { return }

// -----
llvm.func @mixed(%x: i32) {
  // expected-error @+1 {{lower it first with `--convert-arith-to-llvm`}}
  %0 = arith.addi %x, %x : i32
  llvm.return
}

// -----
llvm.func @bridged(%x: i64) {
  // expected-error @+1 {{`--reconcile-unrealized-casts`}}
  %0 = builtin.unrealized_conversion_cast %x : i64 to index
  llvm.return
}

// -----
llvm.mlir.global internal @square() : i64 {
  %0 = llvm.mlir.addressof @square : !llvm.ptr
  %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
  // expected-error @+1 {{is no constant that LLVM IR can have}}
  %2 = llvm.mul %1, %1 : i64
  llvm.return %2 : i64
}

// -----
// expected-error @+1 {{needs the resource `absent`}}
llvm.mlir.global internal @weights(dense_resource<absent> : tensor<2xi32>) : !llvm.array<2 x i32>

// -----
// expected-error @+1 {{but the limit is}}
llvm.mlir.global internal @huge(dense<1> : tensor<4000000000xi32>) : !llvm.array<4000000000 x i32>

// -----
// expected-error @+1 {{expected a number for the attribute `alignstack`}}
llvm.func @odd() attributes {passthrough = [["alignstack", "many"]]}

// -----
llvm.func @askew(%p: !llvm.ptr) {
  // expected-error @+1 {{a power of two}}
  %0 = llvm.load %p {alignment = 3 : i64} : !llvm.ptr -> i32
  llvm.return
}

// -----
llvm.func @offloads() {
  // expected-error @+1 {{only OpenMP on the host}}
  omp.target { omp.terminator }
  llvm.return
}

// -----
// expected-error @+1 {{only OpenMP on the host}}
module attributes {omp.is_target_device = true} {}

// -----
llvm.func @allocates(%p: !llvm.ptr, %allocator: i64) {
  // expected-error @+1 {{has the clause `allocate`}}
  omp.parallel allocate(%allocator : i64 -> %p : !llvm.ptr) { omp.terminator }
  llvm.return
}

// -----
llvm.func @scalable(%v: vector<[2]xi32>) {
  // expected-error @+1 {{expected the operand `vl`}}
  %0 = "vcix.v.iv"(%v) <{opcode = 1 : i32, imm = 1 : i32}> : (vector<[2]xi32>) -> vector<[2]xi32>
  llvm.return
}
