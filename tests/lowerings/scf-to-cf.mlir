// --convert-scf-to-cf
func.func private @note(index)

func.func @loops(%n: index, %one: index, %go: i1) -> (index, index) {
  %sum = scf.for unsigned %i = %one to %n step %one iter_args(%so_far = %n) -> index {
    %next = arith.addi %so_far, %i : index
    scf.yield %next : index
  } {llvm.loop_annotation = #llvm.loop_annotation<mustProgress = true>, dropped}
  %doubled = scf.while (%x = %sum) : (index) -> index {
    %twice = arith.addi %x, %x : index
    scf.condition(%go) %twice : index
  } do {
  ^bb0(%x: index):
    scf.yield %x : index
  }
  scf.while : () -> () {
    scf.condition(%go)
  } do {
    func.call @note(%doubled) : (index) -> ()
    scf.yield
  }
  %product = scf.parallel (%i, %j) = (%one, %one) to (%n, %sum) step (%one, %one) init (%one) -> index {
    scf.reduce(%j : index) {
    ^bb0(%a: index, %b: index):
      %c = arith.muli %a, %b : index
      scf.reduce.return %c : index
    }
  }
  scf.forall (%i) in (4) {
    func.call @note(%i) : (index) -> ()
  }
  return %sum, %product : index, index
}

func.func @choices(%key: index, %n: index, %flag: i1) -> index {
  %true = arith.constant true
  %opposite = arith.xori %flag, %true : i1
  %first = scf.if %opposite -> index {
    scf.yield %key : index
  } else {
    scf.yield %n : index
  }
  %second = scf.index_switch %key -> index
  case 3 {
    scf.yield %first : index
  }
  default {
    scf.yield %n : index
  }
  %third = scf.execute_region -> index {
    cf.cond_br %flag, ^early, ^late
  ^early:
    scf.yield %first : index
  ^late:
    scf.if %flag {
      func.call @note(%second) : (index) -> ()
    }
    scf.yield %second : index
  }
  func.call @note(%first) : (index) -> ()
  func.call @note(%second) : (index) -> ()
  return %third : index
}

// The ops before the conditional are fewer than those after it, in a block that branches to itself.
func.func @short_head(%n: index, %flag: i1) {
  cf.br ^again
^again:
  scf.if %flag {
    func.call @note(%n) : (index) -> ()
  }
  func.call @note(%n) : (index) -> ()
  func.call @note(%n) : (index) -> ()
  cf.br ^again
}
