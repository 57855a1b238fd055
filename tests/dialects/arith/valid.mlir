func.func @constants() {
  %0 = arith.constant true
  %1 = arith.constant -3 : i7
  %2 = arith.constant 12 : index
  %3 = arith.constant 36893488147419103232 : i128
  %4 = arith.constant {my.tag} 0.5 : bf16
  %5 = arith.constant dense<1> : vector<[4]xi8>
  return
}
// -----
func.func @integers(%a: i16, %v: vector<2xindex>) {
  arith.addi %a, %a overflow<nuw, nsw> : i16
  arith.subi %a, %a overflow<nuw, nsw> : i16
  arith.muli %a, %a overflow<nuw, nsw> : i16
  arith.shli %a, %a overflow<nuw, nsw> : i16
  arith.divui %a, %a exact : i16
  arith.divsi %a, %a exact : i16
  arith.shrui %a, %a exact : i16
  arith.shrsi %a, %a exact : i16
  arith.ceildivui %v, %v : vector<2xindex>
  arith.ceildivsi %v, %v : vector<2xindex>
  arith.floordivsi %v, %v : vector<2xindex>
  arith.remui %v, %v : vector<2xindex>
  arith.remsi %v, %v : vector<2xindex>
  arith.andi %v, %v : vector<2xindex>
  arith.ori %v, %v : vector<2xindex>
  arith.xori %v, %v : vector<2xindex>
  arith.maxsi %v, %v : vector<2xindex>
  arith.maxui %v, %v : vector<2xindex>
  arith.minsi %v, %v : vector<2xindex>
  arith.minui %v, %v : vector<2xindex>
  arith.mulsi_extended %v, %v : vector<2xindex>
  arith.mului_extended %v, %v : vector<2xindex>
  arith.addui_extended %a, %a : i16, i1
  %less = arith.cmpi ult, %v, %v : vector<2xindex>
  %same = arith.cmpi eq, %a, %a : i16
  arith.select %less, %v, %v : vector<2xi1>, vector<2xindex>
  arith.select %same, %v, %v : vector<2xindex>
  return
}
// -----
func.func @floats(%a: tensor<?xf32>) {
  arith.negf %a fastmath<fast> : tensor<?xf32>
  arith.cmpf false, %a, %a fastmath<ninf,nnan> : tensor<?xf32>
  arith.addf %a, %a : tensor<?xf32>
  arith.subf %a, %a : tensor<?xf32>
  arith.mulf %a, %a : tensor<?xf32>
  arith.divf %a, %a : tensor<?xf32>
  arith.remf %a, %a : tensor<?xf32>
  arith.maximumf %a, %a : tensor<?xf32>
  arith.minimumf %a, %a : tensor<?xf32>
  arith.maxnumf %a, %a : tensor<?xf32>
  arith.minnumf %a, %a : tensor<?xf32>
  return
}
// -----
func.func @casts(%i: i16, %f: f32, %scale: f8E8M0FNU, %m: memref<4xi32>) {
  arith.extui %i : i16 to i17
  arith.extsi %i : i16 to i64
  arith.trunci %i overflow<nsw> : i16 to i1
  arith.extf %f fastmath<none> : f32 to f64
  arith.truncf %f toward_zero fastmath<afn> : f32 to f16
  arith.scaling_extf %f, %scale : f32, f8E8M0FNU to f64
  arith.scaling_truncf %f, %scale upward : f32, f8E8M0FNU to f4E2M1FN
  arith.uitofp %i : i16 to f32
  arith.sitofp %i : i16 to f64
  arith.fptoui %f : f32 to i8
  arith.fptosi %f : f32 to i64
  arith.index_cast %m : memref<4xi32> to memref<4xindex>
  arith.index_castui %i : i16 to index
  arith.bitcast %i : i16 to bf16
  return
}
