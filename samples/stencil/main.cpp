// One step of heat diffusion on a grid of any size, written as a formula of the indices.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

#include <onnxwright/onnxwright.hpp>
#include <onnxwright/runtime.hpp>

namespace {

using namespace onnxwright;

constexpr float rate = 0.2F;

/// A five-point stencil. Past an edge, a cell is its own neighbour, so no heat escapes.
Model diffusion() {
  GraphBuilder g("diffusion");
  const Value heat = g.input("heat", DType::Float32, {"rows", "columns"});
  const Dim rows = heat.size(0);
  const Dim columns = heat.size(1);
  const auto at = [&](Value i, Value j) {
    return load(heat, {min(max(i, 0), rows - 1), min(max(j, 0), columns - 1)});
  };
  g.output("next", index_map(g, {rows, columns}, [&](Value i, Value j) {
             const Value here = load(heat, {i, j});
             const Value around = at(i - 1, j) + at(i + 1, j) + at(i, j - 1) + at(i, j + 1);
             return here + rate * (around - 4 * here);
           }));
  return g.finish();
}

std::vector<float> diffuse_with_loops(const std::vector<float>& heat, int rows, int columns) {
  const auto at = [&](int i, int j) {
    return heat[std::clamp(i, 0, rows - 1) * columns + std::clamp(j, 0, columns - 1)];
  };
  std::vector<float> next;
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; j < columns; ++j) {
      const float around = at(i - 1, j) + at(i + 1, j) + at(i, j - 1) + at(i, j + 1);
      next.push_back(at(i, j) + rate * (around - 4 * at(i, j)));
    }
  }
  return next;
}

bool matches_loops(const Session& session, int rows, int columns) {
  std::vector<float> heat(static_cast<std::size_t>(rows) * columns);
  for (std::size_t i = 0; i < heat.size(); ++i) heat[i] = std::sin(static_cast<float>(i * i));
  const Tensor next = session.run({{"heat", Tensor(heat, {rows, columns})}}).at("next");
  const bool matches =
      next.shape() == Sizes{rows, columns} &&
      std::ranges::equal(next.data<float>(), diffuse_with_loops(heat, rows, columns),
                         [](float a, float b) { return std::abs(a - b) < 1e-5F; });
  std::cout << rows << " x " << columns << (matches ? " matches" : " DIFFERS FROM")
            << " the plain loops\n";
  return matches;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string path = argc > 1 ? argv[1] : "stencil.onnx";
  const Model model = diffusion();
  model.save(path);
  std::cout << "saved " << path << ", which returns " << to_string(model.outputs()[0].type) << '\n';

  const Session session(path);
  bool all_match = true;
  for (const auto& [rows, columns] : {std::pair{48, 64}, {1, 7}, {1, 1}, {0, 3}}) {
    all_match &= matches_loops(session, rows, columns);
  }
  std::cout << (all_match ? "all grids match\n" : "some grids differ\n");
  return all_match ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "stencil: " << error.what() << '\n';
  return 1;
}
