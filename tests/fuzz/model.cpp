// A model file, binary or text, through all that the command does with one. Only `Error` may come
// of it, and what loads must load again once saved.

#include <cstdlib>
#include <fstream>
#include <iostream>

#include <onnxwright/proto.hpp>

#include "fuzz/random_nodes.hpp"
#include "support/temporary_folder.hpp"

using namespace onnxwright;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace {

bool succeeds(Callback<void()> work) {
  try {
    work();
    return true;
  } catch (const Error&) {
    return false;
  }
}

void load_again(const std::string& bytes) {
  onnx::ModelProto message;
  if (!message.ParseFromString(bytes)) std::abort();
  from_proto(message);
}

/// Changes the bytes of one message somewhere inside, which keeps the lengths around it right.
void mutate_part(google::protobuf::Message& message, fuzz::RandomNodes& random) {
  const auto& reflection = *message.GetReflection();
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  std::erase_if(fields, [](const auto* field) { return !field->message_type(); });
  if (!fields.empty() && !random.one_in(5)) {
    const auto* field = fields[random.below(fields.size())];
    if (!field->is_repeated())
      return mutate_part(*reflection.MutableMessage(&message, field), random);
    const auto position = static_cast<int>(random.below(reflection.FieldSize(message, field)));
    return mutate_part(*reflection.MutableRepeatedMessage(&message, field, position), random);
  }
  std::string bytes = message.SerializeAsString();
  const std::size_t size = bytes.size();
  bytes.resize(size + 16);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
  // What parses before a fault is a mutation too.
  std::ignore = message.ParseFromString(bytes);
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  fuzz::RandomNodes random(seed);
  onnx::ModelProto model;
  if (random.one_in(8) || !model.ParseFromArray(data, static_cast<int>(size))) {
    return LLVMFuzzerMutate(data, size, max_size);
  }
  switch (random.below(4)) {
    case 0: model = random.model(); break;
    case 1: random.extend(model); break;
    default: mutate_part(model, random);
  }
  return model.SerializeAsString().copy(reinterpret_cast<char*>(data), max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const TemporaryFolder folder;
  static const std::string weights = folder.write("model.onnx.data", std::string(1 << 16, '\1'));
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::string path = folder / (bytes.starts_with('<') ? "model.onnxtxt" : "model.onnx");
  // A new file, since cutting one short makes some file systems wait for the disk.
  std::remove(path.c_str());
  std::ofstream(path, std::ios::binary) << bytes;

  std::optional<Model> model;
  if (!succeeds([&] { model = Model::load(path); })) return 0;
  load_again(model->serialize());
  succeeds([&] { check_model_file(path); });
  succeeds([&] { model->to_text(); });
  succeeds([&] { model->with_functions_inlined().serialize(); });
  // Starting libonnx's converter takes as long as many inputs do.
  if (size % 8 == 0) succeeds([&] { model->at_opset(21).serialize(); });
  return 0;
}
