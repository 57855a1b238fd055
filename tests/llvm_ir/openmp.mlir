// Each part prints one number, which its comment gives. It needs OMP_CANCELLATION=true.
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @omp_get_thread_num() -> i32
llvm.mlir.global private constant @format("%d\0A\00")
llvm.func @show(%sum: !llvm.ptr) {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %value = llvm.load %sum : !llvm.ptr -> i32
  %count = llvm.call @printf(%format, %value) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  %zero = llvm.mlir.zero : i32
  llvm.store %zero, %sum : i32, !llvm.ptr
  llvm.return
}
omp.private {type = firstprivate} @copied : i32 copy {
^bb0(%from: !llvm.ptr, %to: !llvm.ptr):
  %0 = llvm.load %from : !llvm.ptr -> i32
  llvm.store %0, %to : i32, !llvm.ptr
  omp.yield(%to : !llvm.ptr)
}
omp.declare_reduction @add : i32 init {
^bb0(%mold: i32):
  %0 = llvm.mlir.zero : i32
  omp.yield(%0 : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  %0 = llvm.add %a, %b : i32
  omp.yield(%0 : i32)
}
omp.declare_reduction @add_at : !llvm.ptr alloc {
  %one = llvm.mlir.constant(1 : i32) : i32
  %0 = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  omp.yield(%0 : !llvm.ptr)
} init {
^bb0(%mold: !llvm.ptr, %room: !llvm.ptr):
  %0 = llvm.mlir.zero : i32
  llvm.store %0, %room : i32, !llvm.ptr
  omp.yield(%room : !llvm.ptr)
} combiner {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  %more = llvm.load %b : !llvm.ptr -> i32
  %old = llvm.load %a : !llvm.ptr -> i32
  %new = llvm.add %old, %more : i32
  llvm.store %new, %a : i32, !llvm.ptr
  omp.yield(%a : !llvm.ptr)
}
llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %c100 = llvm.mlir.constant(100 : i32) : i32
  %down = llvm.mlir.constant(-3 : i32) : i32
  %no = llvm.mlir.constant(false) : i1
  %sum = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %other = llvm.alloca %c1 x i128 : (i32) -> !llvm.ptr
  llvm.store %c0, %sum : i32, !llvm.ptr

  // prints 1717: schedule(static) counts down.
  omp.parallel num_threads(%c3 : i32) {
    omp.wsloop schedule(static) reduction(@add %sum -> %mine : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%c100) to (%c1) inclusive step (%down) {
        %old = llvm.load %mine : !llvm.ptr -> i32
        %new = llvm.add %old, %i : i32
        llvm.store %new, %mine : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 1717: schedule(static with chunks) counts down.
  omp.parallel num_threads(%c3 : i32) {
    omp.wsloop schedule(static = %c3 : i32) reduction(@add %sum -> %mine : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%c100) to (%c1) inclusive step (%down) {
        %old = llvm.load %mine : !llvm.ptr -> i32
        %new = llvm.add %old, %i : i32
        llvm.store %new, %mine : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 1717: schedule(dynamic) counts down.
  omp.parallel num_threads(%c3 : i32) {
    omp.wsloop schedule(dynamic) reduction(@add %sum -> %mine : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%c100) to (%c1) inclusive step (%down) {
        %old = llvm.load %mine : !llvm.ptr -> i32
        %new = llvm.add %old, %i : i32
        llvm.store %new, %mine : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 1717: schedule(guided with chunks) counts down.
  omp.parallel num_threads(%c3 : i32) {
    omp.wsloop schedule(guided = %c3 : i32) reduction(@add %sum -> %mine : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%c100) to (%c1) inclusive step (%down) {
        %old = llvm.load %mine : !llvm.ptr -> i32
        %new = llvm.add %old, %i : i32
        llvm.store %new, %mine : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 5049: Only the outer loop is shared.
  omp.parallel num_threads(%c3 : i32) {
    omp.wsloop {
      omp.loop_nest (%i, %j) : i32 = (%c0, %c1) to (%c100, %c3) step (%c3, %c1) {
        %n = llvm.mul %i, %j : i32
        %an = llvm.atomicrmw add %sum, %n monotonic : !llvm.ptr, i32
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 10203: Ordered regions append the digits in order.
  omp.parallel num_threads(%c3 : i32) {
    omp.wsloop ordered(0) schedule(dynamic) {
      omp.loop_nest (%i) : i32 = (%c1) to (%c3) inclusive step (%c1) {
        omp.ordered.region {
          %old = llvm.load %sum : !llvm.ptr -> i32
          %up = llvm.mul %old, %c100 : i32
          %new = llvm.add %up, %i : i32
          llvm.store %new, %sum : i32, !llvm.ptr
          omp.terminator
        }
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 300: A linear variable keeps its last value.
  omp.parallel num_threads(%c3 : i32) {
    omp.wsloop linear(%sum = %c3 : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%c1) to (%c100) inclusive step (%c1) {
        %old = llvm.load %sum : !llvm.ptr -> i32
        %new = llvm.add %old, %c3 : i32
        llvm.store %new, %sum : i32, !llvm.ptr
        omp.yield
      }
    } {linear_var_types = [i32]}
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 5050: A reduction by reference, around simd.
  omp.parallel num_threads(%c3 : i32) {
    omp.wsloop reduction(byref @add_at %sum -> %mine : !llvm.ptr) {
      omp.simd reduction(@add %mine -> %lane : !llvm.ptr) {
        omp.loop_nest (%i) : i32 = (%c1) to (%c100) inclusive step (%c1) {
          %old = llvm.load %lane : !llvm.ptr -> i32
          %new = llvm.add %old, %i : i32
          llvm.store %new, %lane : i32, !llvm.ptr
          omp.yield
        }
      } {omp.composite}
    } {omp.composite}
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 5050: Teams share a loop.
  omp.teams num_teams( to %c3 : i32) reduction(@add %sum -> %mine : !llvm.ptr) {
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%c1) to (%c100) inclusive step (%c1) {
        %old = llvm.load %mine : !llvm.ptr -> i32
        %new = llvm.add %old, %i : i32
        llvm.store %new, %mine : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 103: A task has the value from when it was made, and an undeferred one runs at once.
  llvm.store %c3, %other : i32, !llvm.ptr
  omp.parallel num_threads(%c3 : i32) {
    omp.single {
      omp.task private(@copied %other -> %mine : !llvm.ptr) {
        %v = llvm.load %mine : !llvm.ptr -> i32
        %av = llvm.atomicrmw add %sum, %v monotonic : !llvm.ptr, i32
        omp.terminator
      }
      llvm.store %c100, %other : i32, !llvm.ptr
      omp.taskwait
      omp.task if(%no) priority(%c3 : i32) {
        %ac100 = llvm.atomicrmw add %sum, %c100 monotonic : !llvm.ptr, i32
        omp.terminator
      }
      omp.flush
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 5050: The tasks of a loop run each iteration once.
  omp.parallel num_threads(%c3 : i32) {
    omp.single {
      omp.taskloop {
        omp.loop_nest (%i) : i32 = (%c1) to (%c100) inclusive step (%c1) {
          %ai = llvm.atomicrmw add %sum, %i monotonic : !llvm.ptr, i32
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 5050: The tasks of a loop with grainsize run each iteration once.
  omp.parallel num_threads(%c3 : i32) {
    omp.single {
      omp.taskloop grainsize(strict, %c3 : i32) {
        omp.loop_nest (%i) : i32 = (%c1) to (%c100) inclusive step (%c1) {
          %ai = llvm.atomicrmw add %sum, %i monotonic : !llvm.ptr, i32
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 5050: The tasks of a loop with num_tasks run each iteration once.
  omp.parallel num_threads(%c3 : i32) {
    omp.single {
      omp.taskloop num_tasks(%c3 : i32) {
        omp.loop_nest (%i) : i32 = (%c1) to (%c100) inclusive step (%c1) {
          %ai = llvm.atomicrmw add %sum, %i monotonic : !llvm.ptr, i32
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 13: Updates that no one instruction does.
  omp.parallel num_threads(%c3 : i32) {
    omp.atomic.update %sum : !llvm.ptr {
    ^bb0(%x: i32):
      %y = llvm.mul %x, %c3 : i32
      %z = llvm.add %y, %c1 : i32
      omp.yield(%z : i32)
    }
    omp.atomic.update %other : !llvm.ptr {
    ^bb0(%x: i128):
      omp.yield(%x : i128)
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  // prints 3: No thread gets past the barrier of a cancelled region.
  omp.parallel num_threads(%c3 : i32) {
    %ac1 = llvm.atomicrmw add %sum, %c1 monotonic : !llvm.ptr, i32
    %id = llvm.call @omp_get_thread_num() : () -> i32
    %first = llvm.icmp "eq" %id, %c0 : i32
    omp.cancel cancellation_construct_type(parallel) if(%first)
    omp.barrier
    %ac100 = llvm.atomicrmw add %sum, %c100 monotonic : !llvm.ptr, i32
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()
  llvm.return %c0 : i32
}
