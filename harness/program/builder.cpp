#include "harness/program/builder.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/program/compilation.hpp"

namespace kaktus {
namespace {

// Among the products, so that the cache keeps them too.
constexpr const char* warnings_name = "kaktus-warnings";

bool uses_prebuilt(const Words& command) {
  return contains(join(command, " "), "{prebuilt}");
}

Build nothing_to_run(const std::string& reason, const Language* language = nullptr) {
  return {.language = language, .message = reason, .notes = {"nothing to run: " + reason}};
}

}  // namespace

const Toolchain& Builder::toolchain(const Language& language) {
  return toolchains_.get(language.name, [&] { return find_toolchain(language, host_); });
}

Build Builder::build(const Sources& sources, const BuildOptions& options) {
  const BuildPlan plan = plan_build(sources, languages_, options);
  if (plan.attempts.empty()) return nothing_to_run(plan.why_none);
  Build build = first_that_works(plan, sources, options.time);
  if (build.program) build.program->defines = options.defines;
  return build;
}

Build Builder::build_like(const Program& program, const Sources& sources, const BuildOptions& options,
                          const Draft& draft) {
  const BuildPlan plan = plan_build(sources, languages_, options);
  if (program.attempt >= plan.attempts.size()) return nothing_to_run(plan.why_none);
  Attempt attempt = plan.attempts[program.attempt];
  attempt.flags.insert(attempt.flags.end(), draft.flags.begin(), draft.flags.end());
  Build build = compile(attempt, options.time, &draft);
  if (!build.program) return build;
  build.program->defines = program.defines;
  build.program->local_files = program.local_files;
  build.program->attempt = program.attempt;
  return build;
}

Build Builder::first_that_works(const BuildPlan& plan, const Sources& sources, Duration time) {
  const auto made_by = [&](const Attempt& attempt, Build build) {
    build.program->attempt = static_cast<std::size_t>(&attempt - plan.attempts.data());
    return build;
  };
  for (const Attempt& attempt : plan.attempts) {
    if (std::optional<Build> restored = restore(attempt, time)) return made_by(attempt, *restored);
  }
  Build failure;
  for (const Attempt& attempt : plan.attempts) {
    Build build = compile(attempt, time);
    if (build.program) return made_by(attempt, std::move(build));
    const bool hit_limit = build.hit_limit;
    // The words that help are those of the language that the text is really in.
    if (failure.language == nullptr || (!attempt.is_retry && looks_like(sources, *attempt.language)))
      failure = std::move(build);
    if (hit_limit) break;
  }
  if (failure.language != nullptr) blame_toolchain_if_broken(*failure.language);
  return failure;
}

std::string Builder::identity_of(const Sources& sources, const BuildOptions& options) {
  Fingerprint identity;
  identity.add(sources.sha256).add(sources.problem).add(sources.main);
  for (const SourceFile& file : sources.files) identity.add(file.name).add(file.text);
  const BuildPlan plan = plan_build(sources, languages_, options);
  for (const Attempt& attempt : plan.attempts) {
    const Language& row = *attempt.language;
    identity.add(key_of(attempt, options.time)).add(attempt.layout.main).add(row.name);
    for (const Words* words :
         {&row.run, &row.run_environment, &row.readable, &row.out_of_memory, &row.stack_overflow})
      identity.add(join(*words, "\n"));
  }
  return identity.value();
}

Build Builder::build_example(const Language& language) {
  const Sources example{.files = {{"example" + language.extensions.front(), language.example}}};
  return compile({&language, lay_out(example, language, {}, false), language.flags}, time_for_own_builds);
}

// A compile error is the student's only if the same tools can build something else.
void Builder::blame_toolchain_if_broken(const Language& language) {
  if (language.example.empty()) return;
  const std::string& error = example_errors_.get(language.name, [&] {
    const Build example = build_example(language);
    return example.program ? "" : "\n" + example.message;
  });
  if (!error.empty()) {
    throw JudgeError(fmt::format("the {} toolchain cannot build a known good program; {}{}", language.title,
                                 cure_for(language), error));
  }
}

std::string Builder::key_of(const Attempt& attempt, Duration time) {
  const Toolchain& tools = toolchain(*attempt.language);
  Fingerprint key;
  key.add("build 1").add(tools.identity).add(tools.version).add(std::to_string(time.count()));
  for (const std::string& word : attempt.command()) key.add(word);
  if (attempt.purpose == Purpose::sanitize) key.add(warnings_name);
  // A later attempt's entry also stands for the failure of those before it, which its notes tell of.
  for (const std::string& note : attempt.layout.notes) key.add(note);
  for (const SourceFile& file : attempt.layout.files) key.add(file.name).add(file.text);
  return key.value();
}

std::optional<Build> Builder::restore(const Attempt& attempt, Duration time) {
  std::shared_ptr<const TemporaryFolder> folder = host_.workspace.make_folder();
  if (!host_.cache.restore(key_of(attempt, time), folder->path())) return std::nullopt;
  Workspace::open_for_reading(folder->path());
  return finish(attempt, std::move(folder));
}

Build Builder::compile(const Attempt& attempt, Duration time, const Draft* draft) {
  const Language& language = *attempt.language;
  Compilation compilation{.files = attempt.layout.files,
                          .time = std::chrono::round<Duration>(time * language.build_time_factor),
                          .renamed = attempt.layout.renamed,
                          .keeps_all_words = draft != nullptr};
  Words flags = draft != nullptr ? draft->flags_for_messages : Words();
  if (const auto header = precompiled_header(attempt)) {
    flags.push_back("-I" + header->path().string());
    compilation.also_readable = {header->path()};
  }
  Words prebuilt;
  if (uses_prebuilt(language.build)) {
    const Compiled& made = prebuilt_.of_row(language, toolchain(language));
    if (!made.folder)
      throw JudgeError(fmt::format("the {} toolchain cannot prepare its library; {}\n{}", language.title,
                                   cure_for(language), made.message));
    prebuilt = {compilation.also_readable.emplace_back(made.folder->path())};
  }
  compilation.commands = {attempt.command(flags, prebuilt)};

  Compiled compiled = run_compiler(host_, toolchain(language), compilation);
  if (!compiled.folder)
    return {.language = &language,
            .message = compiled.message,
            .hit_limit = compiled.hit_limit,
            .notes = attempt.layout.notes,
            .file = attempt.layout.main_file};
  if (attempt.layout.main.empty())
    return nothing_to_run("no class has a `public static void main(String[])`", &language);
  if (attempt.purpose == Purpose::sanitize)
    write_file(compiled.folder->path() / warnings_name, compiled.message);
  if (draft == nullptr) host_.cache.store(key_of(attempt, time), compiled.folder->path());
  Build build = finish(attempt, std::move(compiled.folder));
  if (draft != nullptr) build.message = std::move(compiled.message);
  return build;
}

Build Builder::finish(const Attempt& attempt, std::shared_ptr<const TemporaryFolder> folder) {
  const Language& language = *attempt.language;
  const std::string& started = language.run.front();
  const Executable executable =
      started.starts_with("./") ? inspect_executable(folder->path() / started) : Executable();
  const Layout& layout = attempt.layout;
  std::string warnings =
      attempt.purpose == Purpose::sanitize ? read_file(folder->path() / warnings_name, mib) : "";
  const bool needs_prebuilt =
      uses_prebuilt(language.run) || (attempt.purpose == Purpose::warm && uses_prebuilt(language.warm_run));
  Program program{&language,
                  &toolchain(language),
                  std::move(folder),
                  layout.started(),
                  executable,
                  layout.renamed,
                  needs_prebuilt ? prebuilt_.of_row(language, toolchain(language)).folder : nullptr};
  program.starts_processes = layout.starts_processes;
  return {.language = &language,
          .program = std::move(program),
          .message = std::move(warnings),
          .notes = layout.notes,
          .file = layout.main_file};
}

Prebuilt::Folder Builder::precompiled_header(const Attempt& attempt) {
  const Language& language = *attempt.language;
  if (language.precompile.empty() || attempt.is_retry || attempt.purpose == Purpose::sanitize) return nullptr;
  if (const SourceFile* library = attempt.leading_library_header())
    return prebuilt_.header(language, toolchain(language), attempt.flags, language.precompiled_library,
                            {*library});
  const std::string include = "<" + language.precompiled_header + ">";
  const auto includes_it = [&](const SourceFile& file) { return contains(file.text, include); };
  if (std::ranges::none_of(attempt.layout.files, includes_it)) return nullptr;
  return prebuilt_.header(language, toolchain(language), attempt.flags, language.precompiled_header);
}

}  // namespace kaktus
