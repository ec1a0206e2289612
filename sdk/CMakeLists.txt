onnxwright_library(onnxwright src)
target_link_libraries(onnxwright_onnxwright
  PUBLIC onnxwright::builder
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
