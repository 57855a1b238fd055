// --canonicalize
func.func private @next(i32, i32) -> i32
func.func private @test(i32) -> i1
func.func @once(%first: i32, %x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %end = arith.addi %first, %one overflow<nsw> : i32
  %r = scf.for %i = %first to %end step %one iter_args(%a = %x) -> i32 : i32 {
    %n = func.call @next(%i, %a) : (i32, i32) -> i32
    scf.yield %n : i32
  }
  return %r : i32
}
func.func @fixed_and_twins(%n: index, %step: index, %x: i32) -> (i32, i32, i32) {
  %r:3 = scf.for %i = %step to %n step %step iter_args(%a = %x, %b = %x, %c = %x) -> (i32, i32, i32) {
    %m = func.call @next(%a, %c) : (i32, i32) -> i32
    scf.yield %a, %m, %m : i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}
func.func @if_before_test(%x: i32) -> i32 {
  %r = scf.while (%a = %x) : (i32) -> i32 {
    %more = func.call @test(%a) : (i32) -> i1
    %b = scf.if %more -> i32 {
      %n = func.call @next(%a, %x) : (i32, i32) -> i32
      scf.yield %n : i32
    } else {
      scf.yield %a : i32
    }
    scf.condition(%more) %b : i32
  } do {
  ^body(%b: i32):
    scf.yield %b : i32
  }
  return %r : i32
}
func.func @known_in_body(%x: i32, %y: i32) -> i32 {
  %r:2 = scf.while (%a = %x, %b = %y) : (i32, i32) -> (i32, i32) {
    %more = arith.cmpi slt, %a, %y : i32
    scf.condition(%more) %b, %a : i32, i32
  } do {
  ^body(%b: i32, %a: i32):
    %done = arith.cmpi sge, %a, %y : i32
    %picked = arith.select %done, %x, %b : i32
    %n = func.call @next(%a, %picked) : (i32, i32) -> i32
    scf.yield %n, %a : i32, i32
  }
  return %r#0 : i32
}
func.func @nested_ifs(%c: i1, %d: i1, %x: i32) {
  scf.if %c {
    scf.if %d {
      %n = func.call @test(%x) : (i32) -> i1
    }
  }
  return
}
func.func @merged(%first: index, %n: index) {
  scf.parallel (%i) = (%first) to (%n) step (%first) {
    scf.parallel (%j) = (%first) to (%n) step (%n) {
      %k = arith.addi %i, %j : index
      gpu.printf "%d", %k : index
    }
  } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
  return
}
func.func @three_ifs(%c: i1, %x: i32) -> i32 {
  scf.if %c {
    %n = func.call @test(%x) : (i32) -> i1
  }
  %a = scf.if %c -> i32 {
    %n = func.call @next(%x, %x) : (i32, i32) -> i32
    scf.yield %n : i32
  } else {
    scf.yield %x : i32
  }
  scf.if %c {
  } else {
    %n = func.call @test(%a) : (i32) -> i1
  }
  return %a : i32
}
func.func @shared(%n: index, %whole: tensor<8xf32>, %part: tensor<1xf32>) -> (tensor<?xf32>, tensor<1xf32>) {
  %any = tensor.cast %whole : tensor<8xf32> to tensor<?xf32>
  %r:2 = scf.forall (%i) in (%n) shared_outs(%a = %any, %b = %part) -> (tensor<?xf32>, tensor<1xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %b into %a[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %r#0, %r#1 : tensor<?xf32>, tensor<1xf32>
}
