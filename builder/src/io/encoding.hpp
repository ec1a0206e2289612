#pragma once

#include <optional>

#include <google/protobuf/message_lite.h>

#include <onnxwright/file_output.hpp>

#include "io/external_data.hpp"
#include "io/fragments.hpp"
#include "io/wire.hpp"

namespace onnxwright::detail {

/// A model or function that has been measured, and can then be written.
class Encoding {
 public:
  /// The tensors that `external` takes are left for its file.
  explicit Encoding(const Store& store, std::optional<ExternalData> external = {});

  std::size_t size() const { return measure_.size(); }
  bool fits() const { return size() <= Model::max_serialized_size; }
  const ExternalData& external() const { return *external_; }

  /// Throws unless `fits()`, as do the three that follow.
  void check_fits() const;
  std::string bytes();
  void write(ByteSink sink);
  void parse_into(google::protobuf::MessageLite& message);

 private:
  template <class Pass>
  void encode(Pass& pass, std::optional<ExternalData>& external);
  void write_through(std::span<char> buffer, ByteSink sink);

  const Store& store_;
  Fragments fragments_;
  Measure measure_;
  std::optional<ExternalData> external_;
};

}  // namespace onnxwright::detail
