#include "support/text_models.hpp"

#include "support/temporary_folder.hpp"

namespace onnxwright::testing {

Model model_from_text(int opset, const std::string& text, int ir_version) {
  const TemporaryFolder folder;
  folder.write("model.onnxtxt", "<ir_version: " + std::to_string(ir_version) +
                                    ", opset_import: [\"\": " + std::to_string(opset) +
                                    ", \"local\": 1, \"com.microsoft\": 1]>\n" + text);
  return Model::load(folder / "model.onnxtxt");
}

}  // namespace onnxwright::testing
