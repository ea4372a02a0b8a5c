#include "harness/testset/specimens.hpp"

#include "harness/base/unicode.hpp"
#include "harness/judge/workers.hpp"
#include "harness/testset/examples.hpp"

namespace kaktus {

std::vector<Specimen> right_solutions(const Problem& problem, Builder& builder, std::size_t jobs) {
  std::vector<Example> examples = examples_of(problem);
  std::erase_if(examples, [](const Example& one) {
    return one.promised != Verdict::accepted || one.is_partial || !one.why_skipped.empty();
  });
  std::vector<std::optional<Specimen>> built(examples.size() + 1);
  for_each_in_parallel(built.size(), jobs, [&](std::size_t index) {
    built[index] = index == 0 ? reference_as_specimen(problem)
                              : example_as_specimen(problem, builder, examples[index - 1].solution,
                                                    printable_line(examples[index - 1].name));
  });
  std::vector<Specimen> specimens;
  for (std::optional<Specimen>& one : built) {
    const auto is_same = [&](const Specimen& other) {
      return std::ranges::equal(other.built.sources.files, one->built.sources.files, {}, &SourceFile::text,
                                &SourceFile::text);
    };
    if (one && catalogue_of(*one->built.program->language) != nullptr &&
        std::ranges::none_of(specimens, is_same))
      specimens.push_back(std::move(*one));
  }
  std::ranges::stable_partition(specimens,
                                [](const Specimen& one) { return one.built.program->executable.is_static; });
  return specimens;
}

Watchers watchers_of(std::span<const Specimen> specimens) {
  std::vector<Watchers::Find> finders;
  for (const Specimen& one : specimens) finders.emplace_back([&one] { return one; });
  return Watchers(std::move(finders));
}

}  // namespace kaktus
