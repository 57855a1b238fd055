// Array sections, and every data entry and exit op.
func.func @data_ops(%a: memref<8xf32>, %any: memref<*xi8>, %p: !llvm.ptr, %n: index, %q: i32) {
  %b = acc.bounds startIdx(%n : index) extent(%q : i32) lowerbound(%n : index) stride(%n : index) {strideInBytes = true}
  %lo = acc.get_lowerbound %b : (!acc.data_bounds_ty) -> index
  %hi = acc.get_upperbound %b : (!acc.data_bounds_ty) -> index
  %step = acc.get_stride %b : (!acc.data_bounds_ty) -> index
  %size = acc.get_extent %b : (!acc.data_bounds_ty) -> index
  %0 = acc.copyin var(%a : memref<8xf32>) varType(f32) async bounds(%b) -> memref<8xf32> {name = "a(1:n)", structured = false}
  %1 = acc.copyin varPtr(%a : memref<8xf32>) -> memref<8xf32> {dataClause = #acc<data_clause acc_present>, implicit = true}
  %2 = acc.create varPtr(%any : memref<*xi8>) -> memref<*xi8> {modifiers = #acc<data_clause_modifier alwaysin,zero,alwaysout>}
  %3 = acc.attach varPtr(%p : !llvm.ptr) varType(f64) varPtrPtr(%p : !llvm.ptr) -> !llvm.ptr
  %4 = acc.present varPtr(%a : memref<8xf32>) varType(tensor<8xf32>) -> memref<8xf32>
  %5 = acc.nocreate varPtr(%a : memref<8xf32>) async(%q : i32, %n : index [#acc.device_type<nvidia>]) -> memref<8xf32>
  %6 = acc.deviceptr varPtr(%p : !llvm.ptr) varType(i8) -> !llvm.ptr
  %7 = acc.getdeviceptr varPtr(%a : memref<8xf32>) -> !llvm.ptr {dataClause = #acc<data_clause acc_delete>}
  %8 = acc.update_device varPtr(%a : memref<8xf32>) -> memref<8xf32>
  %9 = acc.use_device varPtr(%a : memref<8xf32>) -> memref<8xf32>
  %10 = acc.cache varPtr(%a : memref<8xf32>) -> memref<8xf32> {modifiers = #acc<data_clause_modifier readonly>}
  %11 = acc.firstprivate_map varPtr(%a : memref<8xf32>) -> memref<?xf32>
  acc.enter_data dataOperands(%0, %3 : memref<8xf32>, !llvm.ptr) wait(%q, %n : i32, index) wait_devnum(%q : i32) async
  acc.exit_data wait async(%n : index) dataOperands(%7 : !llvm.ptr) attributes {finalize}
  acc.update wait dataOperands(%8 : memref<8xf32>) attributes {ifPresent}
  acc.host_data dataOperands(%9 : memref<8xf32>) {
    acc.terminator
  }
  acc.data dataOperands(%4, %5, %6 : memref<8xf32>, memref<8xf32>, !llvm.ptr) {
    acc.terminator
  }
  acc.copyout accVar(%0 : memref<8xf32>) bounds(%b, %b) async to var(%a : memref<8xf32>) {dataClause = #acc<data_clause acc_copy>}
  acc.update_host accPtr(%3 : !llvm.ptr) async(%q : i32) to varPtr(%p : !llvm.ptr) varType(f64)
  acc.delete accPtr(%2 : memref<*xi8>) async
  acc.detach accPtr(%3 : !llvm.ptr)
  return
}

// -----

// Clauses that differ by device type.
func.func @compute(%n: i32, %m: index, %c: i1) {
  acc.parallel combined(loop) if(%c) self(%c)
      num_gangs({%n : i32, %m : index}, {%n : i32} [#acc.device_type<nvidia>])
      num_workers(%n : i32 [#acc.device_type<star>], %m : index) vector_length(%n : i32)
      wait([#acc.device_type<host>], {devnum: %n : i32, %m : index} [#acc.device_type<nvidia>], {%n : i32}) {
    acc.yield
  } attributes {defaultAttr = #acc<defaultvalue none>}
  acc.kernels async wait {
    acc.terminator
  } attributes {selfAttr}
  acc.serial async(%m : index [#acc.device_type<multicore>]) {
    acc.yield
  }
  acc.kernel_environment wait({%n : i32}) async {
    "demo.launch"() : () -> ()
  }
  return
}

// -----

func.func @loops(%n: i32, %m: index) -> i32 {
  acc.loop combined(kernels) vector worker(%n : i32 [#acc.device_type<nvidia>])
      gang([#acc.device_type<host>], {static=%n : i32, num=%m : index, dim=%n : i32} [#acc.device_type<radeon>])
      tile({%n : i32, %n : i32}, {%m : index} [#acc.device_type<host>])
      control(%i : i32, %j : index) = (%n, %m : i32, index) to (%n, %m : i32, index) step (%n, %m : i32, index) {
    acc.yield
  } attributes {inclusiveUpperbound = array<i1: true, false>, independent = [#acc.device_type<none>]}
  acc.loop gang([#acc.device_type<nvidia>]) {
    scf.for %i = %m to %m step %m {
      scf.parallel (%j) = (%m) to (%m) step (%m) {
      }
    }
    acc.yield
  } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<nvidia>], seq = [#acc.device_type<none>]}
  %last = acc.loop {
    cf.br ^exit
  ^exit:
    acc.yield %n : i32
  } (i32) attributes {auto_ = [#acc.device_type<none>], unstructured}
  return %last : i32
}

// -----

acc.private.recipe @fresh : memref<i64> init {
^bb0(%original: memref<i64>, %bounds: !acc.data_bounds_ty):
  %copy = memref.alloc() : memref<i64>
  acc.yield %copy : memref<i64>
} destroy {
^bb0(%original: memref<i64>, %copy: memref<i64>):
  memref.dealloc %copy : memref<i64>
  acc.terminator
}
acc.firstprivate.recipe @filled : memref<i64> attributes {note = 1} init {
^bb0(%original: memref<i64>):
  %copy = memref.alloca() : memref<i64>
  acc.yield %copy : memref<i64>
} copy {
^bb0(%original: memref<i64>, %copy: memref<i64>):
  memref.copy %original, %copy : memref<i64> to memref<i64>
  acc.terminator
}
acc.reduction.recipe @largest : memref<i64> reduction_operator <max> init {
^bb0(%original: memref<i64>):
  acc.yield %original : memref<i64>
} combiner {
^bb0(%a: memref<i64>, %b: memref<i64>):
  acc.yield %a : memref<i64>
}
func.func @copies(%x: memref<i64>) {
  %0 = acc.private varPtr(%x : memref<i64>) recipe(@fresh) -> memref<i64>
  %1 = acc.firstprivate varPtr(%x : memref<i64>) recipe(@filled) -> memref<i64>
  %2 = acc.reduction varPtr(%x : memref<i64>) recipe(@largest) -> memref<i64>
  acc.serial reduction(%2 : memref<i64>) private(%0 : memref<i64>) firstprivate(%1 : memref<i64>) {
    acc.yield
  }
  return
}

// -----

memref.global @table : memref<4xi8> {acc.declare = #acc.declare<implicit = true, dataClause = acc_declare_link>}
acc.global_ctor @table_start {
  %table = memref.get_global @table : memref<4xi8> {acc.declare_action = #acc.declare_action<postAlloc = @a, preDealloc = @b>}
  %0 = acc.declare_link varPtr(%table : memref<4xi8>) -> memref<4xi8>
  %token = acc.declare_enter dataOperands(%0 : memref<4xi8>)
  acc.declare_exit token(%token)
  acc.terminator
}
acc.global_dtor @table_end {
  %table = memref.get_global @table : memref<4xi8> {acc.var_name = #acc.var_name<"table">}
  %0 = acc.declare_device_resident varPtr(%table : memref<4xi8>) -> memref<4xi8>
  acc.declare dataOperands(%0 : memref<4xi8>) {
    acc.terminator
  }
  acc.declare_exit dataOperands(%0 : memref<4xi8>)
  acc.terminator
}

// -----

func.func private @f() attributes {acc.routine_info = #acc.routine_info<[@r0, @r1]>}
func.func private @g() attributes {acc.specialized_routine = #acc.specialized_routine<@r0, <gang_dim2>, "f">}
acc.routine @r0 func(@f) implicit nohost gang bind("f_gpu" [#acc.device_type<nvidia>], @g)
acc.routine @r1 func(@f) gang([#acc.device_type<host>], dim: 2 [#acc.device_type<nvidia>])
acc.routine @r2 func(@f) seq([#acc.device_type<host>, #acc.device_type<multicore>]) vector([#acc.device_type<nvidia>])
acc.routine @r3 func(@f) worker attributes {note}

// -----

func.func @runtime(%n: i64, %c: i1) {
  acc.init if(%c) device_num(%n : i64) attributes {device_types = [#acc.device_type<nvidia>]}
  acc.set default_async(%n : i64)
  acc.wait
  acc.wait async
  acc.wait(%n, %n : i64, i64) if(%c) wait_devnum(%n : i64) async(%n : i64)
  acc.shutdown
  return
}

// -----

func.func @atomics(%x: memref<f32>, %v: !llvm.ptr, %e: f32, %c: i1) {
  acc.atomic.write if(%c) %v = %c : !llvm.ptr, i1
  acc.atomic.capture if(%c) {
    acc.atomic.update %x : memref<f32> {
    ^bb0(%old: f32):
      %new = arith.mulf %old, %e : f32
      acc.yield %new : f32
    }
    acc.atomic.read %v = %x : !llvm.ptr, memref<f32>, f32
  }
  return
}

// -----

// An op without operands needs no segment sizes.
"acc.shutdown"() : () -> ()
