#pragma once

// Only for the files of this folder, since it brings in the JSON library.

#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/base/unicode.hpp"
#include "harness/results/json_writer.hpp"

namespace kaktus {

// Reads what JsonWriter wrote. A missing key leaves its field as it is, so that older files open.
class JsonReader {
 public:
  explicit JsonReader(const Json& json) : json_(json) {}

  template <typename Value>
  void always(const char* key, Value& value) {
    const auto found = json_.find(key);
    try {
      if (found != json_.end()) read(*found, value);
    } catch (const UsageError& error) {
      throw UsageError(std::string(key) + ": " + error.what());
    }
  }

  template <typename Value>
  void if_any(const char* key, Value& value) {
    always(key, value);
  }

  template <typename Struct>
  void fill(Struct& value) && {
    expect(json_.is_object(), "an object");
    list_fields(*this, value);
  }

 private:
  static void expect(bool holds, const std::string& kind) {
    if (!holds) throw UsageError("this must be " + kind);
  }
  // Reports trust the results to be printable, and the file may have been edited.
  static void read(const Json& json, std::string& text) {
    expect(json.is_string(), "text");
    text = printable(json.get_ref<const std::string&>());
  }
  static void read(const Json& json, bool& flag) {
    expect(json.is_boolean(), "true or false");
    flag = json.get<bool>();
  }
  static void read(const Json& json, double& number) {
    expect(json.is_number(), "a number");
    number = json.get<double>();
  }
  static void read(const Json& json, Verdict& verdict) {
    const auto known = verdict_with_code(json.is_string() ? json.get<std::string>() : "");
    expect(known.has_value(), "a verdict");
    verdict = *known;
  }
  template <typename Value>
  static void read(const Json& json, std::optional<Value>& value) {
    if (!json.is_null()) read(json, value.emplace());
  }
  template <typename Value>
  static void read(const Json& json, std::vector<Value>& values) {
    expect(json.is_array(), "a list");
    values.reserve(json.size());
    for (const Json& item : json) read(item, values.emplace_back());
  }
  template <typename Value>
  static void read(const Json& json, Value& value) {
    if constexpr (std::is_integral_v<Value>) {
      expect(json.is_number_unsigned(), "a whole number");
      value = json.get<Value>();
    } else {
      JsonReader(json).fill(value);
    }
  }

  const Json& json_;
};

}  // namespace kaktus
