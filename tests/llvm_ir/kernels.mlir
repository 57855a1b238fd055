// The host's function is left out when a gpu.module is chosen.
llvm.func @host()

gpu.module @nvidia {
  llvm.func @kernel(%barrier: !llvm.ptr, %tile: !llvm.ptr<7>, %done: !llvm.ptr<3>, %x: f32, %n: i32)
      attributes {nvvm.kernel, nvvm.maxntid = array<i32: 32, 2>, nvvm.cluster_max_blocks = 4} {
    %id = nvvm.read.ptx.sreg.tid.x range <i32, 0, 32> : i32
    nvvm.barrier0
    %any = nvvm.barrier #nvvm.reduction<or> %id -> i32
    %pair = nvvm.shfl.sync down %n, %x, %id, %any {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
    %chosen = nvvm.elect.sync -> i1
    %bytes = nvvm.convert.f32x2.to.f6x2 %x, %x {relu = true} : vector<2xi8> (f6E3M2FN)
    %state = nvvm.mbarrier.arrive %barrier, %n {relaxed = true} : !llvm.ptr -> i64
    nvvm.cp.async.bulk.tensor.shared.cluster.global %tile, %barrier, %done, box[%n, %id] l2_cache_hint = %state : !llvm.ptr<7>, !llvm.ptr
    %sums = nvvm.wmma.load %done, %n {m = 16 : i32, n = 16 : i32, k = 16 : i32, eltype = #nvvm.mma_type<f16>,
      frag = #nvvm.mma_frag<c>, layout = #nvvm.mma_layout<col>}
      : (!llvm.ptr<3>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
    llvm.return
  }
}

gpu.module @amd {
  llvm.func @kernel(%buffer: !llvm.ptr<8>, %x: f32)
      attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 64, 1, 1>, rocdl.waves_per_eu = 2} {
    %zero = llvm.mlir.constant(0 : i32) : i32
    %id = rocdl.workitem.id.x range <i32, 0, 64> : i32
    %rows = rocdl.workgroup.dim.y range <i32, 1, 2> : i32
    rocdl.barrier
    %power = rocdl.exp %x f32 -> f32
    %moved = rocdl.update.dpp %x, %power with 273, 15, 15, false : f32
    rocdl.raw.ptr.buffer.atomic.fadd %moved, %buffer, %id, %rows, %zero : f32
    llvm.return
  }
}
