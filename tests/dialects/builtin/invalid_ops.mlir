// expected-error @+1 {{names start with a dialect's}}
module attributes {plain} {
}
// -----
// expected-error @+1 {{must not have arguments}}
module {
^body(%a: i32):
}
// -----
// expected-note @+1 {{first defined here}}
module @twin {
}
// expected-error @+1 {{a second time}}
module @twin {
}
// -----
// expected-error @+1 {{at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()
