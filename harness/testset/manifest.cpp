#include "harness/testset/manifest.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/results/json_parser.hpp"

namespace kaktus {
namespace {

using Json = nlohmann::ordered_json;

constexpr int manifest_format = 1;
constexpr std::uint64_t max_manifest_bytes = gib;

// The library would convert a fraction or a negative number without a word.
std::uint64_t whole_number(const Json& object, const std::string& key) {
  if (!object.at(key).is_number_unsigned()) throw UsageError("its \"" + key + "\" is no whole number");
  return object.at(key);
}

ManifestHeader header_from(const Json& json) {
  if (whole_number(json, "format") > manifest_format) throw UsageError("it was written by a newer kaktus");
  ManifestHeader header{.problem = json.at("problem"), .seed = whole_number(json, "seed")};
  for (const Json& group : json.at("groups")) {
    header.groups.push_back({.name = group.at("name"),
                             .points = group.at("points"),
                             .by_case = group.at("by_case"),
                             .includes = group.value("includes", std::vector<std::string>())});
    if (header.groups.back().points < 0 || header.groups.back().points > max_group_points)
      throw UsageError(fmt::format("a group's points must be from 0 to {}", max_group_points));
  }
  return header;
}

ManifestEntry entry_from(const Json& json) {
  ManifestEntry entry{.name = json.at("name"),
                      .origin = {.family = json.value("family", ""),
                                 .index = json.contains("index") ? whole_number(json, "index") : 0,
                                 .seed = json.contains("seed") ? whole_number(json, "seed") : 0,
                                 .input = json.value("input", ""),
                                 .defeats = json.value("defeats", ""),
                                 .purpose = json.value("purpose", ""),
                                 .within = json.value("within", ""),
                                 .command = json.value("command", ""),
                                 .is_by_hand = json.value("by_hand", false)},
                      .input_sha256 = json.at("input_sha256"),
                      .answer_sha256 = json.at("answer_sha256")};
  // gen removes what an old manifest lists.
  if (leads_out(entry.name) || entry.name.find('\0') != std::string::npos)
    throw UsageError("a case's name leaves the folder");
  return entry;
}

}  // namespace

std::string manifest_line(const ManifestHeader& header) {
  Json groups = Json::array();
  for (const Group& group : header.groups) {
    groups.push_back({{"name", group.name}, {"points", group.points}, {"by_case", group.by_case}});
    if (!group.includes.empty()) groups.back()["includes"] = group.includes;
  }
  return Json{{"format", manifest_format},
              {"problem", header.problem},
              {"seed", header.seed},
              {"groups", groups}}
             .dump() +
         "\n";
}

std::string manifest_line(const ManifestEntry& entry) {
  const Origin& origin = entry.origin;
  Json json{{"name", entry.name}};
  if (origin.is_by_hand) {
    json["by_hand"] = true;
  } else if (!origin.command.empty()) {
    json["command"] = origin.command;
  } else if (origin.family.empty()) {
    json["input"] = origin.input;
  } else {
    json["family"] = origin.family;
    json["index"] = origin.index;
    json["seed"] = origin.seed;
  }
  if (!origin.within.empty()) json["within"] = origin.within;
  if (!origin.defeats.empty()) json["defeats"] = origin.defeats;
  if (!origin.purpose.empty()) json["purpose"] = origin.purpose;
  json["input_sha256"] = entry.input_sha256;
  json["answer_sha256"] = entry.answer_sha256;
  return json.dump() + "\n";
}

std::optional<ManifestHeader> read_manifest(const fs::path& folder,
                                            const std::function<void(const ManifestEntry&)>& visit) {
  const fs::path path = folder / manifest_name;
  if (!fs::exists(path)) return std::nullopt;
  std::ifstream file(path);
  if (!file) throw_path_errno("read " + path.string());
  check_size(path, fs::file_size(path), max_manifest_bytes);
  std::optional<ManifestHeader> header;
  std::string line;
  for (std::size_t number = 1; (visit || !header) && std::getline(file, line); ++number) {
    if (trim(without_byte_order_mark(line)).empty()) continue;
    std::optional<ManifestEntry> entry;
    try {
      if (header) entry = entry_from(parse_json(line));
      if (!header) header = header_from(parse_json(line));
    } catch (const std::exception& error) {
      throw UsageError(
          fmt::format("{}:{}: this is not a manifest that kaktus can read ({}); restore it, or remove it",
                      path.string(), number, error.what()));
    }
    if (entry) visit(*entry);
  }
  if (!header) throw UsageError(path.string() + " is empty; restore it, or remove it");
  return header;
}

}  // namespace kaktus
