module attributes {
  dlti.dl_spec = #dlti.dl_spec<
    #dlti.dl_entry<index, 16 : i32>, i24 = dense<32> : vector<1xi64>, f80 = dense<[32, 128]> : vector<2xi64>,
    "dlti.endianness" = "big", "vendor.banks" = [1, 2],
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<16, function_dependent = true>>,
  dlti.map = #dlti.map<f16 = #dlti.map<"native" = false>, "word" = i16>,
  dlti.target_system_spec = #dlti.target_system_spec<"dsp" = #dlti.target_device_spec<"lanes" = 8 : ui8>>
} {
  func.func @narrow_index(%v: vector<4xindex>, %m: memref<?xindex>, %i: index) {
    %0 = vector.bitcast %v : vector<4xindex> to vector<2xi32>
    vector.transfer_write %0, %m[%i] : vector<2xi32>, memref<?xindex>
    return
  }
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big", "dlti.stack_alignment" = 64>} {
    func.func @inherited(%v: vector<1xindex>) {
      %0 = vector.bitcast %v : vector<1xindex> to vector<1xf16>
      return
    }
  }
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<64> : vector<2xi64>, !llvm.ptr = dense<32> : vector<3xi64>>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<16> : vector<2xi64>>} {}
  "demo.note"() {empty = #dlti.dl_spec<>, row = #dlti.dl_entry<"key", unit>} : () -> ()
}
