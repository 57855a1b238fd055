omp.private {type = private} @own : i32
omp.private {type = firstprivate} @copied : i32 init {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  omp.yield(%copy : !llvm.ptr)
} copy {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  omp.yield(%copy : !llvm.ptr)
} dealloc {
^bb0(%copy: !llvm.ptr):
  omp.yield
}
omp.declare_reduction @last : i32 init {
^bb0(%x: i32):
  omp.yield(%x : i32)
} combiner {
^bb0(%x: i32, %y: i32):
  omp.yield(%y : i32)
} atomic {
^bb0(%x: !llvm.ptr, %y: !llvm.ptr):
  omp.yield
}
func.func private @assign(!llvm.ptr, !llvm.ptr)
func.func @threads(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %c: i1, %heap: i64) {
  omp.parallel proc_bind(spread) num_threads(%n : i32) if(%c) allocate(%heap : i64 -> %p : !llvm.ptr)
      private(@own %p -> %a, @copied %q -> %b : !llvm.ptr, !llvm.ptr) private_barrier
      reduction(mod: task, byref @last %q -> %sum : !llvm.ptr) {
    omp.single nowait copyprivate(%a -> @assign : !llvm.ptr) {
      omp.terminator
    }
    omp.sections reduction(@last %sum -> %part : !llvm.ptr) {
      omp.section {
      ^bb0(%same: !llvm.ptr):
        omp.cancel cancellation_construct_type(sections) if(%c)
        omp.terminator
      }
      omp.terminator
    }
    omp.masked filter(%n : i32) {
      omp.flush(%a, %b : !llvm.ptr, !llvm.ptr)
      omp.terminator
    }
    omp.cancellation_point cancellation_construct_type(parallel)
    omp.terminator
  }
  return
}
func.func @loops(%p: !llvm.ptr, %n: i32) {
  omp.wsloop schedule(guided = %n : i32, simd) order(reproducible:concurrent) linear(%p = %n : !llvm.ptr) ordered(2) {
    omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) inclusive step (%n, %n) collapse(2) tiles(4, 8) {
      omp.ordered depend_type(dependsink) depend_vec(%i, %j : i32, i32) {doacross_num_loops = 2 : i64}
      omp.yield
    }
  } {linear_var_types = [i32]}
  omp.simd simdlen(4) safelen(8) aligned(%p : !llvm.ptr -> 64) nontemporal(%p : !llvm.ptr)
      reduction(mod: inscan, @last %p -> %sum : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) collapse(1) {
      omp.scan exclusive(%sum : !llvm.ptr)
      omp.yield
    }
  }
  omp.distribute dist_schedule_chunk_size(%n : i32) order(concurrent) dist_schedule_static {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}
func.func @tasks(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.taskgroup task_reduction(@last %p -> %sum : !llvm.ptr) {
    omp.task untied depend(taskdependin -> %p : !llvm.ptr, taskdependinoutset -> %q : !llvm.ptr)
        in_reduction(byref @last %sum -> %part : !llvm.ptr) {
      omp.taskyield
      omp.terminator
    }
    omp.taskloop grainsize(strict, %n : i32) nogroup {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  }
  omp.taskwait nowait depend(taskdependout -> %p : !llvm.ptr)
  return
}

// -----

omp.private {type = private} @own : i32
omp.declare_mapper @pair : !llvm.struct<(i32, i32)> {
^bb0(%p: !llvm.ptr):
  %whole = omp.map.info var_ptr(%p : !llvm.ptr, i64) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.declare_mapper.info map_entries(%whole : !llvm.ptr)
}
func.func @offload(%p: !llvm.ptr, %n: i32, %size: index) {
  %range = omp.map.bounds stride(%n : i32) extent(%size : index) {stride_in_bytes = true}
  %field = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from, close, to, always) capture(ByCopy) -> !llvm.ptr
  %whole = omp.map.info var_ptr(%p : !llvm.ptr, i64) map_clauses(exit_release_or_enter_alloc) capture(VLAType)
      bounds(%range) members(%field : [0, 1] : !llvm.ptr) mapper(@pair) -> !llvm.ptr {name = "pair"}
  omp.target_data device(%n : i32) use_device_addr(%field -> %a : !llvm.ptr) use_device_ptr(%whole -> %b : !llvm.ptr) {
    omp.terminator
  }
  omp.target nowait has_device_addr(%field -> %a : !llvm.ptr) host_eval(%n -> %count : i32)
      map_entries(%whole -> %b : !llvm.ptr) private(@own %p -> %c [map_idx=0] : !llvm.ptr) {
    omp.teams num_teams(%count : i32 to %count : i32) {
      omp.parallel num_threads(%count : i32) {
        omp.distribute {
          omp.wsloop {
            omp.loop_nest (%i) : i32 = (%count) to (%count) step (%count) {
              omp.yield
            }
          } {omp.composite}
        } {omp.composite}
        omp.terminator
      } {omp.composite}
      omp.terminator
    }
    omp.terminator
  }
  %memory = omp.target_allocmem %n : i32, f32(%n : i32), %size, %size {uniq_name = "grid"}
  omp.target_freemem %n, %memory : i32, i64
  omp.allocate_dir (%p : !llvm.ptr) allocator(%memory) align(16)
  return
}

// -----

omp.critical.declare @lock hint(speculative, contended)
func.func @atomics(%x: memref<i32>, %v: memref<i32>, %n: i32) {
  omp.atomic.write %x = %n memory_order(release) hint(speculative) : memref<i32>, i32
  omp.atomic.capture hint(uncontended) {
    omp.atomic.update %x : memref<i32> {
    ^bb0(%old: i32):
      omp.yield(%n : i32)
    } {atomic_control = #omp.atomic_control<remote_memory = true>}
    omp.atomic.read %v = %x : memref<i32>, memref<i32>, i32
  }
  omp.critical(@lock) {
    omp.terminator
  }
  return
}

// -----

func.func @transformed(%n: i32) {
  %outer = omp.new_cli
  %inner = omp.new_cli
  %a = omp.new_cli
  %b = omp.new_cli
  %c = omp.new_cli
  %d = omp.new_cli
  %unused = omp.new_cli
  omp.canonical_loop(%outer) %i : i32 in range(%n) {
    omp.canonical_loop(%inner) %j : i32 in range(%n) {
      omp.terminator
    }
    omp.terminator
  }
  omp.tile (%a, %b, %c, %d) <- (%outer, %inner) sizes(%n, %n : i32, i32)
  omp.unroll_heuristic(%d) -> ()
  omp.master {
    omp.canonical_loop %i : i32 in range(%n) {
      omp.master {
        omp.canonical_loop %j : i32 in range(%i) {
          omp.canonical_loop %k : i32 in range(%j) {
            omp.terminator
          }
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}
