#include <iostream>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <indicators/progress_bar.hpp>

#include "reports.hpp"

namespace {

using namespace onnxwright;

// Less than this is written before a bar could be read.
constexpr std::uint64_t min_bytes_for_progress = 64 << 20;

void save_with_progress(const Model& model, const std::string& path, const SaveOptions& options) {
  namespace option = indicators::option;
  indicators::ProgressBar bar{option::PrefixText("writing "), option::BarWidth(40),
                              option::ShowPercentage(true), option::Stream(std::cerr)};
  const bool has_terminal = isatty(STDERR_FILENO) != 0;
  model.save(path, options, [&](std::uint64_t done, std::uint64_t total) {
    if (!has_terminal || total < min_bytes_for_progress) return;
    if (100 * done / total > bar.current()) bar.set_progress(100 * done / total);
  });
}

void add_infer(CLI::App& app) {
  struct Arguments {
    std::string input, output;
    int opset = 0;
    bool inlines = false, external = false;
  };
  const auto given = std::make_shared<Arguments>();
  CLI::App& command =
      *app.add_subcommand("infer", "Rebuild a model with every symbolic shape written in it");
  command.add_option("model", given->input, "the model to read")->required();
  command.add_option("-o,--output", given->output, "where to write it; *.onnxtxt is text")
      ->required();
  command.add_option("--opset", given->opset, "convert to this opset")->check(CLI::PositiveNumber);
  command.add_flag("--inline", given->inlines, "replace calls of local functions by their nodes");
  command.add_flag("--external-data", given->external,
                   "put the weights in OUTPUT.data, whatever their size");
  command.callback([given] {
    Model model = Model::load(given->input);
    if (given->inlines) model = model.with_functions_inlined();
    if (given->opset != 0) model = model.at_opset(given->opset);
    save_with_progress(model, given->output,
                       {given->external ? Weights::External : Weights::Automatic});
  });
}

void add_show(CLI::App& app) {
  CLI::App& command =
      *app.add_subcommand("show", "Print a model's inputs, outputs, parameters and operators");
  const CLI::Option* path = command.add_option("model", "the model to read")->required();
  CLI::Option* text = command.add_flag("--text", "print the graph, in ONNX's text format");
  const CLI::Option* dot =
      command.add_flag("--dot", "print a Graphviz picture, clustered by scope")->excludes(text);
  command.callback([=] {
    const Model model = Model::load(path->as<std::string>());
    if (*text) {
      std::cout << model.to_text();
    } else {
      (*dot ? command::print_dot : command::print_summary)(model, std::cout);
    }
  });
}

void add_check(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("check", "Run ONNX's full check on a model of any size");
  const CLI::Option* path = command.add_option("model", "the model to read")->required();
  command.callback([=] {
    check_model_file(path->as<std::string>());
    std::cout << path->as<std::string>() << ": valid\n";
  });
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Infers, shows and checks ONNX models.", "onnxwright");
  app.set_version_flag("--version", "onnxwright " ONNXWRIGHT_VERSION);
  app.require_subcommand(1);
  add_infer(app);
  add_show(app);
  add_check(app);
  CLI11_PARSE(app, argc, argv);
  if (!std::cout.flush()) throw Error("cannot write to standard output");
} catch (const std::exception& error) {
  std::cerr << "onnxwright: " << error.what() << '\n';
  return 1;
}
