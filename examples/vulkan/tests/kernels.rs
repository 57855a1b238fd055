//! The kernels of `examples/kernels`, compiled and run.

use vulkan::Kernel;

const VECTOR_SUM: &str = include_str!("../../kernels/vector_sum.mlir");
const MATRIX_PRODUCT: &str = include_str!("../../kernels/matrix_product.mlir");
const REDUCTION: &str = include_str!("../../kernels/reduction.mlir");

/// Small whole numbers of both signs, so that sums of floats are exact in any order.
fn numbers(count: i32, step: i32) -> Vec<i32> {
    (0..count).map(|n| n * step % 101 - 50).collect()
}

fn floats(numbers: &[i32]) -> Vec<u32> {
    numbers.iter().map(|&n| (n as f32).to_bits()).collect()
}

fn integers(numbers: &[i32]) -> Vec<u32> {
    numbers.iter().map(|n| n.cast_unsigned()).collect()
}

/// What the last buffer holds after the kernel has run.
fn output<const N: usize>(text: &str, mut buffers: [Vec<u32>; N]) -> Vec<u32> {
    Kernel::compile(text).unwrap().run(&mut buffers).unwrap();
    buffers[N - 1].clone()
}

#[test]
fn each_kernel_becomes_a_binary() {
    for (text, lengths) in
        [(VECTOR_SUM, &[1024; 3][..]), (MATRIX_PRODUCT, &[1536, 3072, 2048]), (REDUCTION, &[4096, 1])]
    {
        let kernel = Kernel::compile(text).unwrap();
        assert_eq!(kernel.binary()[0], 0x0723_0203);
        assert_eq!(kernel.buffers().iter().map(|buffer| buffer.length).collect::<Vec<_>>(), lengths);
    }
}

#[test]
fn what_cannot_be_run_is_refused() {
    let error = Kernel::compile("func.func @f() { return }").unwrap_err();
    assert_eq!(error.message(), "expected one nest of parallel loops, found 0");
    let error = Kernel::compile(REDUCTION).unwrap().run(&mut [vec![0; 5], vec![0]]).unwrap_err();
    assert_eq!(error.message(), "expected buffers of the lengths [4096, 1]");
}

#[test]
#[ignore = "needs a Vulkan device"]
fn a_vector_sum_runs() {
    let (a, b) = (numbers(1024, 7), numbers(1024, 13));
    let sum: Vec<_> = a.iter().zip(&b).map(|(x, y)| x + y).collect();
    assert_eq!(output(VECTOR_SUM, [floats(&a), floats(&b), vec![u32::MAX; 1024]]), floats(&sum));
}

#[test]
#[ignore = "needs a Vulkan device"]
fn a_matrix_product_runs() {
    let (a, b) = (numbers(32 * 48, 7), numbers(48 * 64, 13));
    let dot = |place: usize| (0..48).map(|k| a[place / 64 * 48 + k] * b[k * 64 + place % 64]).sum();
    let product: Vec<i32> = (0..32 * 64).map(dot).collect();
    assert_eq!(output(MATRIX_PRODUCT, [floats(&a), floats(&b), vec![u32::MAX; 32 * 64]]), floats(&product));
}

#[test]
#[ignore = "needs a Vulkan device"]
fn a_reduction_runs() {
    let values = numbers(4096, 7);
    let total = 1000 + values.iter().sum::<i32>();
    assert_eq!(output(REDUCTION, [integers(&values), vec![1000]]), integers(&[total]));
}

/// Arithmetic that the device has no op or no type for.
#[test]
#[ignore = "needs a Vulkan device"]
fn emulated_arithmetic_gives_what_rust_gives() {
    type Reference = fn(i32, i32) -> i32;
    let narrow = |op: &str| format!("%n = arith.{op} %x8, %y8 : i8  %z = arith.extsi %n : i8 to i32");
    let cases: [(String, Reference); 8] = [
        ("%z = arith.floordivsi %x, %y : i32".into(), |x, y| (f64::from(x) / f64::from(y)).floor() as i32),
        ("%z = arith.ceildivsi %x, %y : i32".into(), |x, y| (f64::from(x) / f64::from(y)).ceil() as i32),
        ("%z = arith.remsi %x, %y : i32".into(), |x, y| x % y),
        (narrow("muli"), |x, y| (x as i8).wrapping_mul(y as i8).into()),
        (narrow("divsi"), |x, y| x / y),
        (narrow("divui"), |x, y| ((x as u8 / y as u8) as i8).into()),
        (narrow("minui"), |x, y| ((x as u8).min(y as u8) as i8).into()),
        (
            "%from = arith.index_cast %x : i32 to index  %to = arith.index_cast %y : i32 to index
            %z = scf.for %k = %from to %to step %c1 iter_args(%so_far = %y) -> i32 {
              %next = arith.addi %so_far, %x : i32
              scf.yield %next : i32
            }"
            .into(),
            |x, y| y + (y - x).max(0) * x,
        ),
    ];
    let (a, b) = (
        numbers(256, 7),
        numbers(256, 13).iter().map(|n| n / 4).map(|n| if n == 0 { 2 } else { n }).collect::<Vec<_>>(),
    );
    for (body, reference) in cases {
        let text = format!(
            "func.func @f(%a: memref<256xi32>, %b: memref<256xi32>, %c: memref<256xi32>) {{
              %c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index  %c256 = arith.constant 256 : index
              scf.parallel (%i) = (%c0) to (%c256) step (%c1) {{
                %x = memref.load %a[%i] : memref<256xi32>  %x8 = arith.trunci %x : i32 to i8
                %y = memref.load %b[%i] : memref<256xi32>  %y8 = arith.trunci %y : i32 to i8
                {body}
                memref.store %z, %c[%i] : memref<256xi32>
              }}
              return
            }}"
        );
        let expected: Vec<_> = a.iter().zip(&b).map(|(&x, &y)| reference(x, y)).collect();
        assert_eq!(output(&text, [integers(&a), integers(&b), vec![0; 256]]), integers(&expected), "{body}");
    }
}
