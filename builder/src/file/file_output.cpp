#include <onnxwright/file_output.hpp>

#include "file/staged_file.hpp"

namespace onnxwright {

using detail::file_name;
using detail::ParentFolder;
using detail::remove_abandoned_files;
using detail::StagedFile;

void replace_file(const std::string& path, Callback<void(ByteSink)> write) {
  const ParentFolder folder(path);
  StagedFile file(path, write);
  // Reading a large folder is worth it only where a killed save would have left its file.
  const bool leaves_files = file.has_name();
  folder.lock();
  file.commit();
  folder.sync();
  if (leaves_files) remove_abandoned_files(path);
}

void replace_file_with_data(
    const std::string& path, Callback<void(ByteSink)> write_data,
    Callback<void(ByteSink, const std::string& data_file_name)> write_model) {
  const ParentFolder folder(path);
  const std::string data_path = path + ".data";
  const auto stage_model = [&](const std::string& weights_path) {
    return StagedFile(path, [&](ByteSink sink) { write_model(sink, file_name(weights_path)); });
  };
  StagedFile data(data_path, write_data, path);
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
  } else {
    // The earlier model may depend on `data_path`, and two files cannot be renamed at once. So
    // while that name changes hands, an interim model reads the new weights under their unique
    // name.
    StagedFile interim_model = stage_model(data.path());
    // All that takes room on the disk comes before the first rename.
    for (StagedFile* file : {&interim_model, &model, &data}) file->reveal();
    StagedFile final_data = data.duplicate();
    folder.sync();
    interim_model.commit();
    data.keep(true);
    folder.sync();
    commit(final_data);
    commit(model);
    data.keep(false);
  }
  remove_abandoned_files(path);
  remove_abandoned_files(data_path);
}

}  // namespace onnxwright
