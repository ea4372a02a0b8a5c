#include "harness/results/json.hpp"

#include <cmath>
#include <type_traits>

#include <nlohmann/json.hpp>

namespace kaktus {
namespace {

using Json = nlohmann::ordered_json;

// Each struct lists its fields once. `always` writes an empty value too, and `if_any` leaves it out.
template <typename Fields>
void list_fields(Fields& fields, LineDifference& value) {
  fields.always("line", value.line);
  fields.always("expected", value.expected);
  fields.always("actual", value.actual);
  fields.if_any("place", value.place);
}

template <typename Fields>
void list_fields(Fields& fields, CaseResult& value) {
  fields.always("name", value.name);
  fields.always("verdict", value.verdict);
  fields.always("cpu_ms", value.cpu_ms);
  fields.always("wall_ms", value.wall_ms);
  fields.always("memory_kib", value.memory_kib);
  fields.if_any("group", value.group);
  fields.if_any("sample", value.sample);
  fields.if_any("message", value.message);
  fields.if_any("input", value.input);
  fields.if_any("stderr", value.errors);
  fields.if_any("differing_lines", value.differing_lines);
  fields.if_any("differences", value.differences);
}

template <typename Fields>
void list_fields(Fields& fields, GroupResult& value) {
  fields.always("name", value.name);
  fields.always("score", value.score);
  fields.always("max_score", value.max_score);
  fields.always("passed", value.passed);
  fields.always("cases", value.cases);
}

template <typename Fields>
void list_fields(Fields& fields, LimitsInForce& value) {
  fields.always("time_ms", value.time_ms);
  fields.always("memory_kib", value.memory_kib);
  fields.always("stack_kib", value.stack_kib);
  fields.always("output_kib", value.output_kib);
}

template <typename Fields>
void list_fields(Fields& fields, SubmissionResult& value) {
  fields.always("name", value.name);
  fields.always("language", value.language);
  fields.always("verdict", value.verdict);
  fields.always("score", value.score);
  fields.always("max_score", value.max_score);
  fields.always("notes", value.notes);
  fields.if_any("message", value.message);
  fields.if_any("source_sha256", value.source_sha256);
  fields.if_any("toolchain", value.toolchain);
  fields.if_any("limits", value.limits);
  fields.always("groups", value.groups);
  fields.always("cases", value.cases);
}

template <typename Fields>
void list_fields(Fields& fields, Results& value) {
  fields.always("kaktus_version", value.kaktus_version);
  fields.always("problem", value.problem);
  fields.always("sandbox", value.sandbox);
  fields.always("strict", value.strict);
  fields.if_any("cases_sha256", value.cases_sha256);
  fields.always("submissions", value.submissions);
}

class Writer {
 public:
  explicit Writer(Json start = Json::object()) : json_(std::move(start)) {}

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
    return rounded == std::floor(rounded) ? Json(static_cast<std::int64_t>(rounded)) : Json(rounded);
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
      return Writer().fill(value);
    }
  }

  Json json_;
};

}  // namespace

std::string to_json(const Results& results) {
  return Writer(Json{{"format", results_format}}).fill(results).dump(2) + "\n";
}

}  // namespace kaktus
