module {
  %0 = fixed.constant 128 : <8>
  %1 = fixed.constant -3 : <8>
  %2 = fixed.add %0, %1 : <8>
  %3 = fixed.mul nearest %2, %0 : <8>
  %4 = fixed.to_int %3 : <8>
  %5 = fixed.from_int %4 : <8>
}

