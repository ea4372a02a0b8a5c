#pragma once

#include <mutex>

#include "harness/edits/watched.hpp"
#include "harness/judge/solution.hpp"

namespace kaktus {

// Something that an input makes a program do, and how well: of two with one key, the higher score is better.
struct Feat {
  enum class Kind {
    reach,      // a site, or a kind of answer
    outcome,    // of a comparison: less, equal or greater
    closeness,  // of a comparison's sides
    magnitude,  // of a sum, a product or the answer
    work,       // at a site
  };
  struct Key {
    Kind kind = Kind::reach;
    std::size_t program = 0;
    std::size_t place = 0;  // a site or a probe; no_index for the answer
    std::size_t detail = 0;
    bool is_large = false;  // the input
    auto operator<=>(const Key&) const = default;
  };

  Key key;
  double score = 0;
};
using Feats = std::vector<Feat>;

// What the watched programs did on one input.
struct Watched {
  Feats feats;
  std::vector<std::optional<std::string>> outputs;  // by program, where it ended well
};

// A solution or a reference, with all that it takes to build a changed copy.
struct Specimen {
  std::string name;
  Builder* builder = nullptr;
  BuildOptions options;
  BuiltSolution built;
};

// Nothing where the problem has none that is a program and builds.
std::optional<Specimen> reference_as_specimen(const Problem& problem);
std::optional<Specimen> example_as_specimen(const Problem& problem, Builder& builder,
                                            const Solution& solution, std::string name);

// The programs that a search learns from. Each is built for watching when it is first needed.
class Watchers {
 public:
  using Find = std::function<std::optional<Specimen>()>;
  explicit Watchers(std::vector<Find> finders) : finders_(std::move(finders)) {}

  std::size_t size() const { return finders_.size(); }
  // Null where it cannot be watched.
  const WatchedProgram* program(std::size_t index);
  // Builds them all.
  bool can_watch(std::size_t jobs);
  Watched watch(std::string_view input, Effort effort);
  // "runs line 12 of a.cpp", and the like.
  std::string words_for(const Feat& feat);

 private:
  std::vector<Find> finders_;
  OncePerKey<std::shared_ptr<WatchedProgram>> programs_;
};

}  // namespace kaktus
