// --spirv-update-vce
// expected-error @below {{needs a `spirv.target_env`}}
spirv.module Logical GLSL450 {
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{needs the capability `Float64`, which the target lacks}}
  spirv.GlobalVariable @wide : !spirv.ptr<f64, Private>
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, GroupNonUniform], []>, #spirv.resource_limits<>>} {
  spirv.func @first() -> i1 "None" {
    // expected-error @below {{needs version v1.3, but the target has v1.0}}
    %is_first = spirv.GroupNonUniformElect <Subgroup> : i1
    spirv.ReturnValue %is_first : i1
  }
}
