func.func @f(%x: f16) {
  %absf = math.absf %x : f16
  %acos = math.acos %x : f16
  %acosh = math.acosh %x : f16
  %asin = math.asin %x : f16
  %asinh = math.asinh %x : f16
  %atan = math.atan %x : f16
  %atanh = math.atanh %x : f16
  %cbrt = math.cbrt %x : f16
  %ceil = math.ceil %x : f16
  %cos = math.cos %x : f16
  %cosh = math.cosh %x : f16
  %erf = math.erf %x : f16
  %erfc = math.erfc %x : f16
  %exp = math.exp %x : f16
  %exp2 = math.exp2 %x : f16
  %expm1 = math.expm1 %x : f16
  %floor = math.floor %x : f16
  %log = math.log %x : f16
  %log10 = math.log10 %x : f16
  %log1p = math.log1p %x : f16
  %log2 = math.log2 %x : f16
  %round = math.round %x : f16
  %roundeven = math.roundeven %x : f16
  %rsqrt = math.rsqrt %x : f16
  %sin = math.sin %x : f16
  %sinh = math.sinh %x : f16
  %sqrt = math.sqrt %x : f16
  %tan = math.tan %x : f16
  %tanh = math.tanh %x : f16
  %trunc = math.trunc %x : f16
  return
}

// -----

func.func @f(%x: vector<[2]xf64>, %n: vector<[2]xi8>) {
  %atan2 = math.atan2 %x, %x fastmath<nnan,afn> : vector<[2]xf64>
  %copysign = math.copysign %x, %x fastmath<nnan,afn> : vector<[2]xf64>
  %powf = math.powf %x, %x fastmath<nnan,afn> : vector<[2]xf64>
  %isfinite = math.isfinite %x : vector<[2]xf64>
  %isinf = math.isinf %x : vector<[2]xf64>
  %isnan = math.isnan %x : vector<[2]xf64>
  %isnormal = math.isnormal %x : vector<[2]xf64>
  %0 = math.fma %x, %x, %x : vector<[2]xf64>
  %1 = math.clampf %x to [%0, %x] fastmath<fast> : vector<[2]xf64>
  %2:2 = math.sincos %x : vector<[2]xf64>
  %3 = math.fpowi %x, %n : vector<[2]xf64>, vector<[2]xi8>
  return
}

// -----

func.func @f(%n: tensor<?xindex>) {
  %absi = math.absi %n : tensor<?xindex>
  %ctlz = math.ctlz %n : tensor<?xindex>
  %cttz = math.cttz %n : tensor<?xindex>
  %ctpop = math.ctpop %n : tensor<?xindex>
  %0 = math.ipowi %n, %n : tensor<?xindex>
  return
}
