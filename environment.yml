name: onnxwright
channels:
  - conda-forge
dependencies:
  # Libraries
  - libonnx=1.22
  - libprotobuf=7.35
  - libabseil=20260526
  - nlohmann_json=3.12
  - cli11=2.7
  - miniz=3.1
  - libdeflate=1.26
  - indicators=2.3
  - onnxruntime-cpp=1.24.2=*cpu
  # Tests and benchmarks
  - doctest=2.5
  - rapidcheck=2023.4.13
  - benchmark=1.9
  # Tools
  - gxx_linux-64=16
  - cmake=4.4
  - ninja
  - ccache
  - clang-tools=22
  - clang-22 # holds the compiler's own headers, which clang-tidy needs
  - ruff=0.16
  - mypy=2.3
