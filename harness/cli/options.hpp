#pragma once

#include "harness/cli/arguments.hpp"
#include "harness/problem/problem.hpp"

// The options that several commands share, and their values.
namespace kaktus {

// The user's configuration may do without the sandbox, but not for a class's solutions.
enum class Whose { the_users, students };
bool sandbox_is_required(const Arguments& arguments, Whose solutions);

// The value of an option that names an encoding, or UTF-8.
std::string encoding_of(const Arguments& arguments, const std::string& option);

std::size_t jobs_of(const Arguments& arguments);
// As parse_duration, which refuses 0.
Duration time_or_none(std::string_view text);
std::optional<std::uint64_t> seed_of(const Arguments& arguments);

// Those that --family names; none without it.
std::vector<const Family*> families_of(const Problem& problem, const Arguments& arguments);

Option file_option();
Option generator_option();
Option include_option();
Option reference_option();
Option validator_option();
// `own`, followed by --compare, --checker and the like.
std::vector<Option> with_checking_options(std::vector<Option> own);

// `own`, followed by those, --jobs, --language, the limits and the like.
std::vector<Option> with_running_options(std::vector<Option> own);
// Those of them that can change a verdict, for a command that repeats a run.
std::string repeated_running_options(const Arguments& arguments);

}  // namespace kaktus
