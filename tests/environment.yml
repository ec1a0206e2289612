# Tools that only `./dev sanitize`, `fuzz`, `threads` and `fetch-content` need.
name: onnxwright-checks
channels:
  - conda-forge
dependencies:
  - llvm-tools=22 # names the frames in a sanitizer's report
  - git
