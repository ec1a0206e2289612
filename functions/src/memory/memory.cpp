#include <onnxwright/aten/memory.hpp>

#include "memory/views.hpp"

namespace onnxwright::aten {

Memory::Id Memory::own(Value contents) {
  const Id id{records_.size()};
  records_.push_back({contents, id, id, std::nullopt});
  return id;
}

Memory::Id Memory::add_view(Id parent, View view, Value contents) {
  const Id base = base_of(parent);
  at(base).has_views = true;
  const bool has_sign = has_pending_sign(parent) != views::flips_sign(view, contents);
  records_.push_back({contents, base, parent, std::move(view), at(base).version, has_sign});
  return Id{records_.size() - 1};
}

Value Memory::read(Id tensor) {
  const std::size_t version = at(base_of(tensor)).version;
  std::vector<Id> stale;
  for (Id id = tensor; at(id).version != version; id = at(id).parent) stale.push_back(id);
  for (; !stale.empty(); stale.pop_back()) {
    Record& record = at(stale.back());
    record.contents = views::take(table_, *record.view, at(record.parent).contents);
    record.version = version;
  }
  return at(tensor).contents;
}

void Memory::write(Id tensor, Value contents) {
  read(tensor);
  // Above a view that shows an element twice, the copy that is not written must not be put back.
  std::vector<const View*> path;
  std::size_t overlapping = 0;
  for (Id id = tensor; at(id).view; id = at(id).parent) {
    path.push_back(&*at(id).view);
    if (views::may_overlap(*path.back())) overlapping = path.size();
  }
  if (overlapping > 0) {
    path.resize(overlapping);
    const Id written = tensor;
    for (std::size_t step = 0; step < overlapping; ++step) tensor = at(tensor).parent;
    const Type& type = at(tensor).contents.type();
    if (has_pending_sign(written) != has_pending_sign(tensor) || contents.dtype() != type.dtype() ||
        contents.type().holds_complex() != type.holds_complex()) {
      throw Error("cannot write through views that both overlap and reinterpret their elements");
    }
    contents = views::scatter_back(table_, path, at(tensor).contents, contents);
  }

  const std::size_t version = at(base_of(tensor)).version + 1;
  for (Id id = tensor;; id = at(id).parent) {
    Record& record = at(id);
    record.contents = contents;
    record.version = version;
    if (!record.view) break;
    contents = views::put_back(table_, *record.view, at(record.parent).contents, contents);
  }
}

}  // namespace onnxwright::aten
