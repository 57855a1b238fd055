source_filename = "LLVMDialectModule"
target datalayout = "e-S128-i64:64"

module asm ".p2align 2"

%node = type { ptr, [2 x i64] }

$table = comdat largest
@table = linkonce_odr hidden constant [2 x [2 x i16]] [[2 x i16] [i16 1, i16 2], [2 x i16] [i16 3, i16 -4]], comdat($table), align 16
@"a name" = private unnamed_addr constant [7 x i8] c"tab\09\22\FF\00", section ".text.words"
@elsewhere = external thread_local addrspace(1) global i64
@wide = internal global i128 u0x00000001000000000000000000000001
@floats = internal global <{ half, bfloat, float, float, double, x86_fp80, fp128 }> <{ half 0xH3E00, bfloat 0xR3FC0, float 0x3FB99999A0000000, float 0x7FF4000000000000, double -0.25, x86_fp80 0xK3FFFC000000000000000, fp128 0xL00000000000000003FFF800000000000 }>
@few = internal global [3 x i32] [i32 0, i32 7, i32 0]
@stored = internal global [2 x i32] [i32 5, i32 -1]
@turns = internal global [2 x { float, float }] [{ float, float } { float 0.0, float 1.0 }, { float, float } { float -1.0, float 0.0 }]
@built = internal global %node { ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), [2 x i64] [i64 0, i64 add (i64 ptrtoint (ptr @table to i64), i64 9)] }
@other = weak alias i128, ptr @wide
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @start, ptr null }]

define internal void @start() {
b0:
  ret void
}

!llvm.ident = !{!0}
!llvm.module.flags = !{!1, !2}
!0 = !{!"a test"}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 2, !"Debug Info Version", i32 3}
