// --convert-parallel-loops-to-gpu
func.func @short_mapping(%n: index) {
  // expected-error @below {{expected 1 `#gpu.loop_dim_map`(s)}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
  } {mapping = []}
  return
}

// -----

#blocks = #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
func.func @one_axis_twice(%n: index) {
  // expected-remark @below {{is not launched: two loops are mapped to `block_x`}}
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  } {mapping = [#blocks, #blocks]}
  return
}
