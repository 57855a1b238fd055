func.func @f() {
  %0 = ub.poison : i8
  %1 = ub.poison {note} <#ub.poison> : vector<3xf16>
  %2 = "ub.poison"() : () -> index
  ub.unreachable
}
