# Tools that only `./dev sanitize`, `fuzz`, `threads` and `package` need.
name: onnxwright-checks
channels:
  - conda-forge
dependencies:
  - gxx_impl_linux-64=12 # the oldest compiler that we support
  - sysroot_linux-64=2.34
  - llvm-tools=22 # names the frames in a sanitizer's report
  - git
