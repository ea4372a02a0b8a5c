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

// A pass that builds nothing. The library's parser with a callback would do, but takes quadratic time over a
// list of objects.
class LimitCheck final : public Json::json_sax_t {
 public:
  bool null() override { return count_value(); }
  bool boolean(bool /*value*/) override { return count_value(); }
  bool number_integer(number_integer_t /*value*/) override { return count_value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count_value(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count_value(); }
  bool string(string_t& /*value*/) override { return count_value(); }
  bool binary(binary_t& /*value*/) override { return count_value(); }
  bool start_array(std::size_t size) override { return start_object(size); }
  bool end_array() override { return end_object(); }

  bool start_object(std::size_t /*size*/) override {
    keys_by_level_.push_back(0);
    return require(keys_by_level_.size(), max_depth, "levels of nesting") && count_value();
  }

  bool key(string_t& /*name*/) override {
    return require(++keys_by_level_.back(), max_keys_of_an_object, "keys in one object");
  }

  bool end_object() override {
    keys_by_level_.pop_back();
    return true;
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

  bool count_value() { return require(++values_, max_values, "values"); }

  std::vector<std::size_t> keys_by_level_;
  std::size_t values_ = 0;
};

}  // namespace

Json parse_json(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw UsageError("it is UTF-16; save it as UTF-8");
  LimitCheck check;
  Json::sax_parse(text, &check);
  return Json::parse(text);
}

}  // namespace kaktus
