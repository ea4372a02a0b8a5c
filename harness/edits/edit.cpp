#include "harness/edits/edit.hpp"

#include <algorithm>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

Splice with_its_blank_line(const Splice& splice, std::string_view source) {
  if (!splice.text.empty() || splice.begin == 0) return splice;
  const std::size_t before = source.find_last_not_of(blanks, splice.begin - 1);
  const std::size_t after = source.find_first_not_of(blanks, splice.end);
  const bool is_alone = before != std::string_view::npos && source[before] == '\n' &&
                        after != std::string_view::npos && source[after] == '\n';
  return is_alone ? Splice{before + 1, after + 1, ""} : splice;
}

}  // namespace

Splice narrowed(const Splice& splice, std::string_view source) {
  std::string_view was = source.substr(splice.begin, splice.end - splice.begin);
  std::string_view now = splice.text;
  const auto start = static_cast<std::size_t>(std::ranges::mismatch(was, now).in1 - was.begin());
  was.remove_prefix(start);
  now.remove_prefix(start);
  while (!was.empty() && !now.empty() && was.back() == now.back()) {
    was.remove_suffix(1);
    now.remove_suffix(1);
  }
  return {splice.begin + start, splice.begin + start + was.size(), std::string(now)};
}

std::vector<std::size_t> places_of(const Edit& edit, std::string_view source) {
  std::vector<std::size_t> places;
  for (const Splice& splice : edit.splices) places.push_back(narrowed(splice, source).begin);
  return places;
}

std::size_t bytes_changed(const Edit& edit, std::string_view source) {
  std::size_t bytes = 0;
  for (const Splice& splice : edit.splices) {
    const Splice change = narrowed(splice, source);
    bytes += std::max(change.end - change.begin, change.text.size());
  }
  return bytes;
}

std::optional<Edit> both(const Edit& one, const Edit& other) {
  if (one.file != other.file) return std::nullopt;
  Edit pair{one.file, {}, one.cost + other.cost, std::max(one.kind, other.kind)};
  std::ranges::merge(one.splices, other.splices, std::back_inserter(pair.splices));
  const auto touch = [](const Splice& left, const Splice& right) {
    return left.end > right.begin || left.begin == right.begin;
  };
  if (std::ranges::adjacent_find(pair.splices, touch) != pair.splices.end()) return std::nullopt;
  return pair;
}

std::string spliced(std::string_view source, std::size_t begin, std::size_t end,
                    const std::vector<Splice>& splices) {
  std::string text;
  for (const Splice& splice : splices) {
    text.append(source.substr(begin, std::max(begin, splice.begin) - begin)).append(splice.text);
    begin = std::max(begin, splice.end);
  }
  return text.append(source.substr(begin, end - begin));
}

std::string edited(std::string_view source, const Edit& edit) {
  std::vector<Splice> splices;
  for (const Splice& splice : edit.splices) splices.push_back(with_its_blank_line(splice, source));
  return spliced(source, 0, source.size(), splices);
}

Sources edited(Sources sources, const Edit& edit) {
  std::string& text = sources.files.at(edit.file).text;
  text = edited(text, edit);
  return sources;
}

}  // namespace kaktus
