// Fails unless the two decoders of decoder.hpp have the same nodes, so that comparing them is fair.

#include <algorithm>
#include <sstream>

#include <onnxwright/proto.hpp>

#include "decoder.hpp"

int main() {
  constexpr std::int64_t nodes = 3 * bench::nodes_per_layer;
  const onnx::ModelProto ours = onnxwright::to_proto(bench::decoder(nodes));
  std::stringstream bytes;
  bench::write_decoder_by_hand(nodes, bytes);
  onnx::ModelProto theirs;
  const auto encoded = [](const onnx::NodeProto& node) { return node.SerializeAsString(); };
  const bool is_same =
      theirs.ParseFromIstream(&bytes) && ours.graph().node_size() == nodes &&
      std::ranges::equal(ours.graph().node(), theirs.graph().node(), {}, encoded, encoded);
  return is_same ? 0 : 1;
}
