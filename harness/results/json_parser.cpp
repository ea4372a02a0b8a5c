#include "harness/results/json_parser.hpp"

#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "harness/base/error.hpp"

namespace kaktus {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t max_depth = 16;
constexpr std::size_t max_values = 20'000'000;
constexpr std::size_t max_keys_of_an_object = 1000;

// Builds the tree within the limits. The library's parser with a callback would do, but takes quadratic time
// over a list of objects.
class TreeBuilder final : public Json::json_sax_t {
 public:
  // Without `top` it only checks, and keeps no values.
  TreeBuilder(Json* top, std::string_view list, const JsonItemTaker& take)
      : top_(top), list_(list), take_(take) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_array(std::size_t /*size*/) override { return enter(Json::array()); }
  bool start_object(std::size_t /*size*/) override { return enter(Json::object()); }
  bool end_array() override { return end_object(); }

  bool key(string_t& name) override {
    open_.back().key = name;
    return require(++open_.back().keys, max_keys_of_an_object, "keys in one object");
  }

  bool end_object() override {
    Json whole = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(whole));
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view words = error.what();
    throw UsageError(std::string(words.substr(words.find("] ") + 2, 300)));
  }

 private:
  static bool require(std::size_t count, std::size_t limit, const char* things) {
    if (count > limit) throw UsageError(fmt::format("it has more than the limit of {} {}", limit, things));
    return true;
  }

  bool enter(Json empty) {
    open_.push_back({std::move(empty)});
    return require(open_.size(), max_depth, "levels of nesting");
  }

  bool add(Json value) {
    if (top_ == nullptr) return require(++values_, max_values, "values");
    if (open_.empty()) {
      *top_ = std::move(value);
    } else if (open_.back().value.is_object()) {
      open_.back().value[open_.back().key] = std::move(value);
    } else if (take_ && open_.size() == 2 && open_.front().key == list_) {
      take_(open_.front().value, std::move(value));
    } else {
      open_.back().value.push_back(std::move(value));
    }
    return true;
  }

  struct Open {
    Json value;
    std::string key;
    std::size_t keys = 0;
  };

  Json* top_;
  std::string_view list_;
  const JsonItemTaker& take_;
  std::vector<Open> open_;
  std::size_t values_ = 0;
};

}  // namespace

Json parse_json(std::string_view text, std::string_view list, const JsonItemTaker& take) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw UsageError("it is UTF-16; save it as UTF-8");
  // Too many values must be refused before they fill the memory.
  TreeBuilder check(nullptr, list, take);
  Json::sax_parse(text, &check);
  Json top;
  TreeBuilder builder(&top, list, take);
  Json::sax_parse(text, &builder);
  return top;
}

}  // namespace kaktus
