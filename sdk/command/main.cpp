#include <cstdlib>
#include <iostream>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <indicators/progress_bar.hpp>

#include <onnxwright/aten/table.hpp>
#include <onnxwright/graph_builder.hpp>
#include <onnxwright/pt2.hpp>

#include "lowerings.hpp"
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

void add_opset_option(CLI::App& command, int& opset) {
  command.add_option("--opset", opset, "the version of ai.onnx")
      ->check(CLI::Range(aten::min_opset, aten::max_opset))
      ->capture_default_str();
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
    try {
      if (given->inlines) model = model.with_functions_inlined();
      if (given->opset != 0) model = model.at_opset(given->opset);
    } catch (const Error& error) {
      throw Error(given->input + ": " + error.what());
    }
    save_with_progress(model, given->output,
                       {given->external ? Weights::External : Weights::Automatic});
  });
}

AxisName parse_axis_name(const std::string& text) {
  const std::size_t equals = text.find('=');
  const std::size_t colon = text.rfind(':', equals);
  AxisName parsed;
  if (equals == std::string::npos || colon == std::string::npos || equals + 1 == text.size() ||
      !absl::SimpleAtoi(text.substr(colon + 1, equals - colon - 1), &parsed.axis)) {
    throw Error("--dim takes INPUT:AXIS=NAME, such as input_ids:0=batch, not '" + text + "'");
  }
  parsed.input = text.substr(0, colon);
  parsed.name = text.substr(equals + 1);
  return parsed;
}

void add_convert(CLI::App& app) {
  struct Arguments {
    std::string input, output;
    std::vector<std::string> dims;
    ImportOptions options;
    bool external = false;
  };
  const auto given = std::make_shared<Arguments>();
  CLI::App& command = *app.add_subcommand("convert", "Turn a torch.export archive into a model");
  command.add_option("archive", given->input, "the .pt2 file to read")->required();
  command.add_option("-o,--output", given->output, "where to write it; *.onnxtxt is text")
      ->required();
  add_opset_option(command, given->options.opset);
  command.add_option("--dim", given->dims, "name a symbolic size, as in input_ids:0=batch")
      ->allow_extra_args(false);
  command.add_flag("--state", given->options.state,
                   "make each buffer that the program changes an input and an output");
  command.add_flag("--functions", given->options.functions,
                   "keep each operator as a call of an ONNX function");
  command.add_flag("--external-data", given->external,
                   "put the weights in OUTPUT.data, whatever their size");
  command.callback([given] {
    for (const std::string& dim : given->dims) given->options.dims.push_back(parse_axis_name(dim));
    save_with_progress(import_pt2(given->input, given->options), given->output,
                       {given->external ? Weights::External : Weights::Automatic});
  });
}

void add_functions(CLI::App& app) {
  struct Arguments {
    std::vector<std::string> names, settings;
    std::string output;
    int opset = default_opset;
  };
  const auto given = std::make_shared<Arguments>();
  CLI::App& command = *app.add_subcommand("functions", "Write PyTorch operators as ONNX functions");
  command.add_option("names", given->names, "operators, such as aten::silu")->required();
  command.add_option("-o,--output", given->output, "where to write them; *.onnxtxt is text")
      ->required();
  add_opset_option(command, given->opset);
  command.add_option("--arg", given->settings, "an argument, as in dim=-1 or self=float16[n,3]")
      ->allow_extra_args(false);
  command.callback([given] {
    const Model library = command::function_library(given->names, given->settings, given->opset);
    library.save(given->output);
    for (const Function& function : library.functions()) {
      std::cout << function.signature().name << ": " << function.signature().doc << '\n';
    }
  });
}

void add_ops(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("ops", "List the PyTorch operators that have lowerings");
  const CLI::Option* pattern =
      command.add_option("pattern", "a regular expression for their names");
  command.callback(
      [=] { command::print_overloads(*pattern ? pattern->as<std::string>() : "", std::cout); });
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
  CLI::App app("Converts, infers, shows and checks ONNX models.", "onnxwright");
  app.set_version_flag("--version", "onnxwright " ONNXWRIGHT_VERSION);
  app.require_subcommand(1);
  add_convert(app);
  add_functions(app);
  add_ops(app);
  add_infer(app);
  add_show(app);
  add_check(app);
  CLI11_PARSE(app, argc, argv);
  if (!std::cout.flush()) throw Error("cannot write to standard output");
} catch (const std::bad_alloc&) {
  std::cerr << "onnxwright: out of memory\n";
  return 1;
} catch (const std::exception& error) {
  std::cerr << "onnxwright: ";
  for (const std::string_view line : absl::StrSplit(error.what(), '\n')) {
    std::cerr << command::printable(line) << '\n';
  }
  return 1;
}
