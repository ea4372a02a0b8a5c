#pragma once

// Only for the files of this folder, since it brings in the JSON library.

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include <nlohmann/json.hpp>

#include "harness/results/results.hpp"

namespace kaktus {

using Json = nlohmann::ordered_json;

// Writes a struct for which `list_fields(fields, value)` names the fields. `always` writes an empty value
// too, and `if_any` leaves it out.
class JsonWriter {
 public:
  explicit JsonWriter(Json start = Json::object()) : json_(std::move(start)) {}

  template <typename Value>
  void always(const char* key, const Value& value) {
    json_[key] = write(value);
  }

  template <typename Value>
  void if_any(const char* key, const Value& value) {
    if constexpr (requires { value.empty(); }) {
      if (!value.empty()) always(key, value);
    } else if (value) {
      always(key, value);
    }
  }

  template <typename Struct>
  Json fill(const Struct& value) && {
    list_fields(*this, const_cast<Struct&>(value));
    return std::move(json_);
  }

 private:
  static Json write(const std::string& text) { return text; }
  static Json write(Verdict verdict) { return code_of(verdict); }
  // 60 rather than 60.0, and no more digits than were measured.
  static Json write(double number) {
    const double rounded = std::round(number * 1e4) / 1e4;
    return rounded == std::floor(rounded) && std::abs(rounded) < 1e15
               ? Json(static_cast<std::int64_t>(rounded))
               : Json(rounded);
  }
  template <typename Value>
  static Json write(const std::optional<Value>& value) {
    return value ? write(*value) : Json();
  }
  template <typename Value>
  static Json write(const std::vector<Value>& values) {
    Json array = Json::array();
    for (const Value& value : values) array.push_back(write(value));
    return array;
  }
  template <typename Value>
  static Json write(const Value& value) {
    if constexpr (std::is_integral_v<Value>) {
      return value;
    } else {
      return JsonWriter().fill(value);
    }
  }

  Json json_;
};

// Both files hold this one.
template <typename Fields>
void list_fields(Fields& fields, LimitsInForce& value) {
  fields.always("time_ms", value.time_ms);
  fields.always("memory_kib", value.memory_kib);
  fields.always("stack_kib", value.stack_kib);
  fields.always("output_kib", value.output_kib);
}

}  // namespace kaktus
