func.func @average(%a: !fixed.number<8>, %b: !fixed.number<8>) -> !fixed.number<8> {
  %zero = fixed.constant 0 : <8>
  %quarter = fixed.constant 64 : <8>
  %half = fixed.add %quarter, %quarter : <8>
  %same = fixed.add %zero, %a : <8>
  %sum = fixed.add %same, %b : <8>
  %mean = fixed.mul nearest %sum, %half : <8>
  return %mean : !fixed.number<8>
}

func.func @main(%n: i32, %twice: i1) -> i32 {
  %x = fixed.from_int %n : <8>
  %y = scf.if %twice -> !fixed.number<8> {
    %mean = func.call @average(%x, %x) : (!fixed.number<8>, !fixed.number<8>) -> !fixed.number<8>
    scf.yield %mean : !fixed.number<8>
  } else {
    scf.yield %x : !fixed.number<8>
  }
  %result = fixed.to_int %y : <8>
  return %result : i32
}
