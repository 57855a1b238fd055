func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{found no such symbol}}
  omp.parallel private(@missing %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{to name an `omp.declare_reduction`, found `func.func`}}
  omp.teams reduction(@f %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{one type for each of 2 variables}}
  omp.target host_eval(%n -> %a, %n -> %b : i32) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{to take `(!llvm.ptr, !llvm.ptr)`}}
  omp.single copyprivate(%p -> @f : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  omp.parallel {
    // expected-error @+1 {{found `omp.parallel` around it}}
    omp.teams {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{expected no `omp.composite`}}
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {omp.composite}
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{expected one op in a loop wrapper, found 2}}
  omp.simd {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{its loop's only wrapper}}
  omp.loop {
    omp.simd {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{directly in a loop wrapper}}
  omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
    omp.yield
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{at most the `safelen` 2, found 4}}
  omp.simd simdlen(4) safelen(2) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{a positive alignment, found 0}}
  omp.simd aligned(%p : !llvm.ptr -> 0) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{expected `dist_schedule_static`}}
  omp.distribute dist_schedule_chunk_size(%n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{expected `simd`}}
  omp.wsloop schedule(static, monotonic, none) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{`grainsize` or `num_tasks`, found both}}
  omp.taskloop num_tasks(%n : i32) grainsize(%n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  omp.wsloop nowait {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      // expected-error @+1 {{no `nowait` on the `omp.wsloop`}}
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{an `inscan` reduction}}
  omp.scan inclusive(%p : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{other than `acquire` and `acq_rel`}}
  omp.atomic.write %p = %n memory_order(acquire) : !llvm.ptr, i32
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{`uncontended` and `contended`}}
  omp.atomic.write %p = %n hint(contended, uncontended) : !llvm.ptr, i32
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  omp.atomic.capture {
    // expected-error @+1 {{found `omp.atomic.write` then `omp.atomic.write`}}
    omp.atomic.write %p = %n : !llvm.ptr, i32
    omp.atomic.write %p = %n : !llvm.ptr, i32
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  %a = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  // expected-error @+1 {{found one with `from`}}
  omp.target_enter_data map_entries(%a : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  %a = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  %b = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  // expected-error @+1 {{`to` or `from`, found both}}
  omp.target_update map_entries(%a, %b : !llvm.ptr, !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{found another use in `omp.parallel`}}
  omp.target host_eval(%n -> %a : i32) {
    omp.parallel num_threads(%a : i32) {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{gives this handle a loop}}
  %a = omp.new_cli
  omp.unroll_heuristic(%a)
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.canonical_loop(%b) %j : i32 in range(%i) {
      omp.terminator
    }
    omp.terminator
  }
  // expected-error @+1 {{a rectangular nest}}
  omp.tile <- (%a, %b) sizes(%n, %n : i32, i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{a power of two, found 12}}
  omp.allocate_dir (%p : !llvm.ptr) align(12)
  return
}

// -----

// expected-error @+1 {{a `copy` region for `firstprivate`}}
omp.private {type = firstprivate} @own : i32
// -----
// expected-error @+1 {{`hint`}}
omp.critical.declare @lock hint(contended) hint(speculative)
