// `bench_save WORKLOAD SIZE PATH` builds one workload into a file, for a peer to read or for its
// peak memory to be measured.

#include <fstream>
#include <iostream>

#include "decoder.hpp"
#include "workloads.hpp"

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "usage: bench_save WORKLOAD SIZE PATH\n";
    return 2;
  }
  const std::string_view name = argv[1];
  const std::int64_t size = std::stoll(argv[2]);
  if (name == "decoder_by_hand") {
    std::ofstream file(argv[3], std::ios::binary);
    bench::write_decoder_by_hand(size, file);
    return 0;
  }
  for (const auto group : {bench::interfaces(), bench::features(), bench::stresses()}) {
    for (const bench::Workload& workload : group) {
      if (workload.name != name) continue;
      workload.build(size).save(argv[3]);
      return 0;
    }
  }
  std::cerr << "there is no workload " << name << '\n';
  return 2;
}
