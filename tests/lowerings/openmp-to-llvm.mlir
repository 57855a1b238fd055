// --allow-unregistered-dialect --convert-openmp-to-llvm
omp.private {type = private} @p : index
func.func @f(%n: index, %m: memref<i32>, %k: memref<i32>, %a: i32) {
  %c = arith.addi %a, %a : i32
  %r = math.absi %a : i32
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
        "my.use"(%i) : (index) -> ()
        omp.yield
      }
    }
    cf.br ^b(%n : index)
  ^b(%j: index):
    omp.terminator
  }
  return
}
