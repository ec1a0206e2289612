#include <onnxwright/file_output.hpp>

#include "file/staged_file.hpp"

namespace onnxwright {

using detail::file_name;
using detail::ParentFolder;
using detail::StagedFile;

void replace_file(const std::string& path, Callback<void(ByteSink)> write) {
  const ParentFolder folder(path);
  StagedFile file(path, write);
  folder.lock();
  file.commit();
  folder.sync();
}

void replace_file_with_data(
    const std::string& path, Callback<void(ByteSink)> write_data,
    Callback<void(ByteSink, const std::string& data_file_name)> write_model) {
  const ParentFolder folder(path);
  const std::string data_path = path + ".data";
  const auto stage_model = [&](const std::string& weights_path) {
    return StagedFile(path, [&](ByteSink sink) { write_model(sink, file_name(weights_path)); });
  };
  StagedFile data(data_path, write_data);
  StagedFile model = stage_model(data_path);
  const auto commit = [&](StagedFile& file) {
    file.commit();
    folder.sync();
  };

  // Two saves that took turns below could pair one's model with the other's weights.
  folder.lock();
  if (access(path.c_str(), F_OK) != 0 && errno == ENOENT) {
    commit(data);
    commit(model);
    return;
  }

  // The earlier model may depend on `data_path`, and two files cannot be renamed at once. So while
  // that name changes hands, an interim model reads the new weights under their unique name.
  StagedFile interim_model = stage_model(data.path());
  StagedFile final_data = data.link();
  folder.sync();
  interim_model.commit();
  data.keep(true);
  folder.sync();
  commit(final_data);
  commit(model);
  data.keep(false);
}

}  // namespace onnxwright
