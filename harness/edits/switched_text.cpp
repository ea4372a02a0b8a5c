#include "harness/edits/switched_text.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "harness/source/lexer.hpp"

namespace kaktus {
namespace {

class SwitchWriter {
 public:
  SwitchWriter(const Outline& outline, const Syntax& syntax, const Sites& sites,
               const std::set<Variant>& variants, std::size_t file)
      : source_(outline.source),
        syntax_(syntax),
        forms_(*outline.catalogue.switch_forms),
        sites_(sites.all()),
        variants_(variants),
        file_(file),
        next_(static_cast<std::size_t>(std::ranges::lower_bound(sites_, file, {}, &Site::file) -
                                       sites_.begin())) {
    const std::size_t start = outline.pieces.start_of_code();
    write(source_.substr(0, start));
    write(forms_.prelude);
    write_span(start, source_.size());
  }

  std::string text;
  LineOwners owners;

 private:
  void write(std::string_view more) {
    text += more;
    line_ += static_cast<std::size_t>(std::ranges::count(more, '\n'));
  }

  void write_span(std::size_t begin, std::size_t end) {
    while (next_ < sites_.size() && sites_[next_].file == file_ && sites_[next_].begin < end) {
      const Site& site = sites_[next_++];
      // Only misread code has sites that overlap.
      if (site.begin < begin || site.end > end) continue;
      write(source_.substr(begin, site.begin - begin));
      write_site(site, next_ - 1);
      begin = site.end;
    }
    write(source_.substr(begin, end - begin));
  }

  void write_site(const Site& site, std::size_t number) {
    std::vector<const Variant*> own;
    for (auto one = variants_.lower_bound({number}); one != variants_.end() && one->site == number; ++one)
      own.push_back(&*one);
    if (own.empty() && !site.is_body && !variants_.empty()) return write_span(site.begin, site.end);
    const std::string at = replace_all(forms_.at, "{site}", std::to_string(number));
    const auto original = [&] { write_span(site.begin, site.end); };
    if (site.form == Site::Form::gap) {
      write(own.empty() ? at + ";" : "if (" + at + ") {");
      write_choice(site, own, 1);
      write(own.empty() ? "" : "}");
    } else if (site.form == Site::Form::statement) {
      write(own.empty() ? "{" + at + "; {" : "{if (!" + at + ") {");
      original();
      write(own.empty() ? "" : "} else {");
      write_choice(site, own, 1);
      write("}}");
    } else {
      const std::size_t start = line_;
      write("(!" + at + " ? ");
      write_in_form(site, original);
      write(" : ");
      if (own.empty()) write_in_form(site, [&] { write(on_one_line(site)); });
      write_choice(site, own, 1);
      write(")");
      for (std::size_t line = start; line <= line_; ++line) owners.terms.emplace(line, number);
    }
  }

  // A term for a side that is never taken. It has the type of the real one, and adds no line.
  std::string on_one_line(const Site& site) const {
    if (site.form != Site::Form::value) return "0 == 1";
    std::string code;
    const Tokens tokens(source_.substr(site.begin, site.end - site.begin), syntax_);
    for (std::size_t index = 0, end = 0; index < tokens.size(); ++index) {
      code.append(tokens.offset_of(index) > end ? " " : "").append(tokens[index].text);
      end = tokens.offset_of(index) + tokens[index].text.size();
    }
    return code;
  }

  void write_in_form(const Site& site, const std::function<void()>& write_code) {
    const std::string_view form = site.form == Site::Form::test    ? forms_.test
                                  : site.form == Site::Form::value ? forms_.value
                                                                   : forms_.effect;
    const std::size_t code = form.find("{code}");
    write(form.substr(0, code));
    write_code();
    write(form.substr(code + std::string_view("{code}").size()));
  }

  // By halves, so that a choice among hundreds costs a run little.
  void write_choice(const Site& site, std::span<const Variant* const> own, std::size_t first) {
    const bool is_term = site.form != Site::Form::gap && site.form != Site::Form::statement;
    if (own.size() == 1) {
      write("\n");
      const std::size_t start = line_;
      const auto code = [&] { write(own.front()->text); };
      // A value of another type must not spoil the ?: that chooses among them all.
      if (site.form == Site::Form::value)
        write(site.number_type.empty() ? "(0 == 1 ? (" + on_one_line(site) + ") : "
                                       : "((" + site.number_type + ")");
      is_term ? write_in_form(site, code) : code();
      if (site.form == Site::Form::value) write(")");
      for (std::size_t line = start; line <= line_; ++line) owners.variants[line] = own.front();
      write("\n");
    } else if (own.size() > 1) {
      const std::size_t half = own.size() / 2;
      const std::string test = forms_.choice + " < " + std::to_string(first + half);
      write(is_term ? "(" + test + " ? " : "if (" + test + ") {");
      write_choice(site, own.first(half), first);
      write(is_term ? " : " : "} else {");
      write_choice(site, own.subspan(half), first + half);
      write(is_term ? ")" : "}");
    }
  }

  std::string_view source_;
  const Syntax& syntax_;
  const SwitchForms& forms_;
  const std::vector<Site>& sites_;
  const std::set<Variant>& variants_;
  std::size_t file_;
  std::size_t next_;
  std::size_t line_ = 1;
};

}  // namespace

SwitchedText switched_text(const Editable& editable, const Sites& sites, const std::set<Variant>& variants) {
  SwitchedText switched{editable.sources()};
  switched.owners.resize(switched.sources.files.size());
  for (std::size_t file = 0; file < switched.owners.size(); ++file) {
    if (editable.outline(file) == nullptr) continue;
    SwitchWriter writer(*editable.outline(file), editable.language().syntax, sites, variants, file);
    switched.sources.files[file].text = std::move(writer.text);
    switched.owners[file] = std::move(writer.owners);
  }
  return switched;
}

}  // namespace kaktus
