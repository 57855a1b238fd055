// --convert-scf-to-cf
func.func @wide(%key: index) {
  scf.index_switch %key
  case 2 {
    scf.yield
  }
  case 4294967298 {
    scf.yield
  }
  default {
    scf.yield
  }
  return
}
