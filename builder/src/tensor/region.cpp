#include "tensor/region.hpp"

#include <algorithm>
#include <numeric>

namespace onnxwright::detail {
namespace {

using Regions = absl::InlinedVector<Region, 2>;

// Keeps the first `count` turns of one of the region's loops, and returns the others.
Region cut(Region& region, Step& step, std::int64_t count) {
  step.count -= count;
  Region rest = region;
  rest.source += count * step.source;
  rest.target += count * step.target;
  step.count = count;
  return rest;
}

// An axis of a row-major tensor, whose neighbouring elements are `unit` positions apart.
struct Axis {
  std::int64_t size;
  std::int64_t unit;

  std::int64_t index(std::int64_t position) const { return position / unit % size; }
  std::int64_t reach(const Step& step) const { return index(step.source) * (step.count - 1); }
};

// How far the region advances along the axis.
std::int64_t reach(const Region& region, Axis axis) {
  std::int64_t total = 0;
  for (const Step& step : region.steps) total += axis.reach(step);
  return total;
}

// Lessens a reach that is greater than `room`, and adds what it cuts off to `pending`.
void shorten(Region& region, Axis axis, std::int64_t room, Regions& pending) {
  Step& step = *std::max_element(region.steps.begin(), region.steps.end(),
                                 [&](Step a, Step b) { return axis.reach(a) < axis.reach(b); });
  const std::int64_t lap = axis.size * axis.unit;
  const std::int64_t period = lap / std::gcd(lap, step.source);
  if (step.count / 2 >= period) {
    // The loop comes back to the same indices. As two loops it needs one cut, not one a lap.
    const std::int64_t laps = step.count / period;
    if (step.count % period != 0) pending.push_back(cut(region, step, laps * period));
    step.count = period;
    region.steps.push_back({laps, step.source * period, step.target * period});
  } else {
    room -= reach(region, axis) - axis.reach(step);
    const std::int64_t kept = room >= 0 ? room / axis.index(step.source) + 1 : step.count / 2;
    pending.push_back(cut(region, step, kept));
  }
}

}  // namespace

std::int64_t Region::source_extent() const {
  std::int64_t extent = 1;
  for (const Step& step : steps) extent += (step.count - 1) * step.source;
  return extent;
}

void Region::simplify() {
  const auto idle = std::ranges::remove(steps, 1, &Step::count);
  steps.erase(idle.begin(), idle.end());
  std::sort(steps.begin(), steps.end(), [](Step a, Step b) { return a.target < b.target; });
  for (std::size_t i = steps.size(); i-- > 1;) {
    Step& inner = steps[i - 1];
    if (steps[i].source == inner.source * inner.count &&
        steps[i].target == inner.target * inner.count) {
      inner.count *= steps[i].count;
      steps.erase(steps.begin() + i);
    }
  }
}

void split_into_cells(Region region, std::span<const std::int64_t> shape, CellEnd cell_end,
                      RegionVisitor visit) {
  region.simplify();
  Regions pending;
  pending.push_back(std::move(region));
  while (!pending.empty()) {
    Region part = std::move(pending.back());
    pending.pop_back();
    // From the last axis to the first, since a carry moves that way.
    std::int64_t unit = 1;
    for (std::size_t i = shape.size(); i-- > 0; unit *= shape[i]) {
      const Axis axis{shape[i], unit};
      const std::int64_t start = axis.index(part.source);
      const std::int64_t room = cell_end(i, start) - 1 - start;
      while (reach(part, axis) > room) shorten(part, axis, room, pending);
    }
    visit(part);
  }
}

void split_by_source_extent(Region region, std::int64_t extent, RegionVisitor visit) {
  if (region.source_extent() <= extent) return visit(region);
  region.simplify();
  Step& step = *std::max_element(region.steps.begin(), region.steps.end(),
                                 [](Step a, Step b) { return a.source < b.source; });
  Region rest = cut(region, step, step.count / 2);
  split_by_source_extent(std::move(region), extent, visit);
  split_by_source_extent(std::move(rest), extent, visit);
}

}  // namespace onnxwright::detail
