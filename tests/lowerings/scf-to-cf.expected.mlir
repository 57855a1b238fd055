#loop_annotation = #llvm.loop_annotation<mustProgress = true>
module {
  func.func private @note(index)
  func.func @loops(%arg0: index, %arg1: index, %arg2: i1) -> (index, index) {
    cf.br ^bb1(%arg1, %arg0 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi ult, %0, %arg0 : index
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = arith.addi %1, %0 : index
    %4 = arith.addi %0, %arg1 : index
    cf.br ^bb1(%4, %3 : index, index) {llvm.loop_annotation = #loop_annotation}
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%1 : index)
  ^bb4(%5: index):  // 2 preds: ^bb3, ^bb4
    %6 = arith.addi %5, %5 : index
    cf.cond_br %arg2, ^bb4(%6 : index), ^bb5
  ^bb5:  // pred: ^bb4
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb5, ^bb7
    cf.cond_br %arg2, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    call @note(%6) : (index) -> ()
    cf.br ^bb6
  ^bb8:  // pred: ^bb6
    cf.br ^bb9(%arg1, %arg1 : index, index)
  ^bb9(%7: index, %8: index):  // 2 preds: ^bb8, ^bb13
    %9 = arith.cmpi slt, %7, %arg0 : index
    cf.cond_br %9, ^bb10, ^bb14
  ^bb10:  // pred: ^bb9
    cf.br ^bb11(%arg1, %8 : index, index)
  ^bb11(%10: index, %11: index):  // 2 preds: ^bb10, ^bb12
    %12 = arith.cmpi slt, %10, %1 : index
    cf.cond_br %12, ^bb12, ^bb13
  ^bb12:  // pred: ^bb11
    %13 = arith.muli %11, %10 : index
    %14 = arith.addi %10, %arg1 : index
    cf.br ^bb11(%14, %13 : index, index)
  ^bb13:  // pred: ^bb11
    %15 = arith.addi %7, %arg1 : index
    cf.br ^bb9(%15, %11 : index, index)
  ^bb14:  // pred: ^bb9
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb15(%c0 : index)
  ^bb15(%16: index):  // 2 preds: ^bb14, ^bb16
    %17 = arith.cmpi slt, %16, %c4 : index
    cf.cond_br %17, ^bb16, ^bb17
  ^bb16:  // pred: ^bb15
    call @note(%16) : (index) -> ()
    %18 = arith.addi %16, %c1 : index
    cf.br ^bb15(%18 : index)
  ^bb17:  // pred: ^bb15
    return %1, %8 : index, index
  }
  func.func @choices(%arg0: index, %arg1: index, %arg2: i1) -> index {
    %true = arith.constant true
    %0 = arith.xori %arg2, %true : i1
    cf.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg0 : index)
  ^bb3(%1: index):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    %2 = arith.index_cast %arg0 : index to i32
    cf.switch %2 : i32, [
      default: ^bb6,
      3: ^bb5
    ]
  ^bb5:  // pred: ^bb4
    cf.br ^bb7(%1 : index)
  ^bb6:  // pred: ^bb4
    cf.br ^bb7(%arg1 : index)
  ^bb7(%3: index):  // 2 preds: ^bb5, ^bb6
    cf.br ^bb8
  ^bb8:  // pred: ^bb7
    cf.cond_br %arg2, ^bb9, ^bb10
  ^bb9:  // pred: ^bb8
    cf.br ^bb13(%1 : index)
  ^bb10:  // pred: ^bb8
    cf.cond_br %arg2, ^bb11, ^bb12
  ^bb11:  // pred: ^bb10
    call @note(%3) : (index) -> ()
    cf.br ^bb12
  ^bb12:  // 2 preds: ^bb10, ^bb11
    cf.br ^bb13(%3 : index)
  ^bb13(%4: index):  // 2 preds: ^bb9, ^bb12
    call @note(%1) : (index) -> ()
    call @note(%3) : (index) -> ()
    return %4 : index
  }
  func.func @short_head(%arg0: index, %arg1: i1) {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb3
    cf.cond_br %arg1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    call @note(%arg0) : (index) -> ()
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    call @note(%arg0) : (index) -> ()
    call @note(%arg0) : (index) -> ()
    cf.br ^bb1
  }
}

