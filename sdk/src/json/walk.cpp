#include "json/walk.hpp"

#include <vector>

#include <nlohmann/json.hpp>

#include <onnxwright/error.hpp>

namespace onnxwright::json {
namespace {

constexpr std::size_t longest_message = 200;

class Walker final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit Walker(Callback<void(Path, const Token&)> visit) : visit_(visit) {}

  bool null() override { return report({Kind::Null}); }
  bool binary(binary_t&) override { return null(); }  // JSON text has none.
  bool boolean(bool flag) override { return report_number(flag); }
  bool number_integer(number_integer_t number) override { return report_number(number); }
  bool number_unsigned(number_unsigned_t number) override { return report_number(number); }
  bool number_float(number_float_t number, const string_t&) override {
    return report_number(number);
  }
  bool string(string_t& text) override { return report({Kind::String, text}); }
  bool start_object(std::size_t) override { return enter(Kind::Object); }
  bool start_array(std::size_t) override { return enter(Kind::Array); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool key(string_t& name) override {
    path_.back() = name;
    return true;
  }

  bool parse_error(std::size_t, const std::string&,
                   const nlohmann::json::exception& error) override {
    // The message quotes the bad token, which can be most of the file.
    const std::string_view message = error.what();
    throw Error("invalid JSON: " +
                std::string(message.substr(message.find(' ') + 1, longest_message)));
  }

 private:
  bool report(const Token& token) {
    if (path_.empty() && token.kind != Kind::Object) throw Error("the JSON is not an object");
    if (!path_.empty()) visit_(path_, token);
    return true;
  }

  bool report_number(Scalar number) { return report({Kind::Number, {}, number}); }

  bool enter(Kind kind) {
    if (path_.size() == max_depth) {
      throw Error("the JSON is nested more than " + std::to_string(max_depth) + " deep");
    }
    report({kind});
    path_.emplace_back();
    return true;
  }

  bool leave() {
    path_.pop_back();
    return true;
  }

  Callback<void(Path, const Token&)> visit_;
  std::vector<std::string> path_;
};

}  // namespace

void walk_object(std::span<const std::byte> text, Callback<void(Path, const Token&)> visit) {
  const auto* characters = reinterpret_cast<const char*>(text.data());
  Walker walker(visit);
  nlohmann::json::sax_parse(characters, characters + text.size(), &walker);
}

std::string quote(const std::string& text) {
  try {
    return nlohmann::json(text).dump();
  } catch (const nlohmann::json::type_error&) {
    throw Error('"' + text + "\" is not UTF-8");
  }
}

}  // namespace onnxwright::json
