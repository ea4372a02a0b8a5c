#include <algorithm>

#include "harness/edits/drafts.hpp"
#include "harness/edits/gaps.hpp"

namespace kaktus {
namespace {

constexpr int cost_of_deleting = 2;
constexpr int cost_of_a_keyword = 3;
constexpr int cost_of_moving = 4;
constexpr int cost_of_copying = 6;
constexpr std::size_t max_moved_pieces = 80;
constexpr std::size_t max_steps_moved = 3;

class StatementEdits {
  using Kind = Statement::Kind;

 public:
  explicit StatementEdits(Drafts& drafts)
      : drafts_(drafts),
        outline_(drafts.outline),
        pieces_(drafts.pieces),
        gaps_(statement_gaps(outline_)),
        has_braces_(outline_.catalogue.blocks != Catalogue::Blocks::indents) {}

  void draft() {
    for (std::size_t index = 0; index < outline_.statements.size(); ++index) {
      const Statement& statement = outline_.statements[index];
      if (statement.kind == Kind::branch) change_branch(statement);
      change_keyword(index);
      if (!can_be_taken_out(statement)) continue;
      drafts_.add(cost_of_deleting + (statement.children.empty() ? 0 : 1) - (prints(statement) ? 1 : 0),
                  {deletion(statement)});
      if (statement.end - statement.first <= max_moved_pieces) move(index);
    }
    for (const Addition& addition : outline_.catalogue.additions) {
      for (const std::string& form : drafts_.wants(addition.cost) ? addition.texts : Words())
        add(addition, form);
    }
  }

 private:
  const Statement& at(std::size_t index) const { return outline_.statements[index]; }
  std::string code_of(Range range) const { return std::string(pieces_.text(range)); }

  // What was printed for debugging is often left in.
  bool prints(const Statement& statement) const {
    if (!statement.children.empty())
      return std::ranges::all_of(statement.children, [&](std::size_t child) { return prints(at(child)); });
    return statement.kind == Kind::simple &&
           outline_.catalogue.printers.contains(pieces_[statement.first].text);
  }

  bool has_own_jump(const Statement& loop) const {
    for (std::size_t piece = loop.first; piece < loop.end; ++piece) {
      if (pieces_[piece].is_any({"break", "continue"})) return true;
    }
    return false;
  }

  // Java refuses a program in which a `return` or a variable's first value has gone.
  bool can_be_taken_out(const Statement& statement) const {
    if (statement.parent == no_index || statement.kind == Kind::declaration ||
        statement.kind == Kind::label || statement.kind == Kind::block)
      return false;
    if (!outline_.catalogue.checks_flow) return true;
    const Variable* set =
        pieces_[statement.first + 1].is("=") ? outline_.variable_at(statement.first) : nullptr;
    if (set != nullptr && set->is_local && set->initial.empty()) return false;
    const Statement& block = at(statement.parent);
    return !block.is_function_body || at(block.children.back()).first != statement.first ||
           !contains(pieces_.text(statement), "return ");
  }

  Splice deletion(const Statement& statement) const {
    if (has_braces_) return drafts_.splice(statement, outline_.is_in_block(statement) ? "" : "{}");
    const bool has_own_line = pieces_[statement.first].starts_line && !pieces_[statement.end].is(";");
    return drafts_.splice(statement, has_own_line && at(statement.parent).children.size() > 1 ? "" : "pass");
  }

  void change_keyword(std::size_t index) {
    const Statement& statement = at(index);
    const Range word{statement.first, statement.first + 1};
    const Piece& keyword = pieces_[word.first];
    if (keyword.is("while") && !has_own_jump(statement)) drafts_.replace(cost_of_a_keyword, word, "if");
    if (keyword.is_any({"break", "continue"}) && outline_.is_in_loop(index))
      drafts_.replace(2, word, keyword.is("break") ? "continue" : "break");
  }

  void change_branch(const Statement& branch) {
    const Range word{branch.first, branch.first + 1};
    if (branch.children.size() == 1 && pieces_[branch.first].is("if"))
      drafts_.replace(cost_of_a_keyword, word, "while");
    if (!has_braces_) {
      if (branch.parent != no_index && at(at(branch.parent).children.front()).first != branch.first)
        drafts_.replace(cost_of_a_keyword, word, "elif");
      for (std::size_t piece = branch.first; piece < branch.end; ++piece) {
        if (pieces_[piece].is("elif")) drafts_.replace(cost_of_a_keyword, {piece, piece + 1}, "if");
      }
      return;
    }
    if (branch.children.empty()) return;
    const Statement& yes = at(branch.children.front());
    if (branch.children.size() == 1) {
      drafts_.replace(cost_of_a_keyword + 1, branch, code_of(yes));
      join_to_next(branch);
      return;
    }
    const std::string head = code_of({branch.first, yes.end});
    drafts_.replace(cost_of_a_keyword + 1, branch, head);
    if (!outline_.is_in_block(branch)) return;
    const std::string_view gap = outline_.source.substr(pieces_[yes.end - 1].end(),
                                                        pieces_[yes.end].offset - pieces_[yes.end - 1].end());
    drafts_.replace(cost_of_a_keyword, branch, head + std::string(gap) + code_of({yes.end + 1, branch.end}));
  }

  // An `else` is missing between the last `if` of a chain and what follows.
  void join_to_next(const Statement& branch) {
    const Statement* chain = &branch;
    while (chain->parent != no_index && at(chain->parent).kind == Kind::branch &&
           pieces_[chain->first - 1].is("else"))
      chain = &at(chain->parent);
    if (const Statement* next = next_after(*chain)) {
      std::string text = code_of({chain->first, next->end});
      text.insert(pieces_[next->first].offset - pieces_[chain->first].offset, "else ");
      drafts_.replace(cost_of_a_keyword, {chain->first, next->end}, text);
    }
  }

  const Statement* next_after(const Statement& statement) const {
    if (!outline_.is_in_block(statement)) return nullptr;
    for (const std::size_t sibling : at(statement.parent).children) {
      const Statement& next = at(sibling);
      if (next.first == statement.end)
        return next.kind == Kind::declaration || next.kind == Kind::label ? nullptr : &next;
    }
    return nullptr;
  }

  bool means_the_same_at(const Statement& statement, const StatementGap& gap) const {
    for (std::size_t piece = statement.first; piece < statement.end; ++piece) {
      const Variable* variable = outline_.variable_at(piece);
      if (variable != nullptr && !statement.holds(variable->piece) &&
          outline_.variable_named(pieces_[piece].text, gap.piece) != variable)
        return false;
      if (pieces_[piece].is_any({"break", "continue"}) && !outline_.is_in_loop(gap.block)) return false;
    }
    return true;
  }

  std::size_t position_of(std::size_t statement) const {
    const std::vector<std::size_t>& siblings = at(at(statement).parent).children;
    return static_cast<std::size_t>(std::ranges::find(siblings, statement) - siblings.begin());
  }

  // A few steps within its block, just out of that, or just into the block of a neighbour.
  bool is_near(std::size_t index, const StatementGap& gap) const {
    const std::size_t block = at(index).parent;
    const std::size_t position = position_of(index);
    if (gap.block == block) {
      return gap.index != position && gap.index != position + 1 && gap.index + max_steps_moved >= position &&
             gap.index <= position + max_steps_moved + 1;
    }
    const std::size_t owner = outline_.is_in_block(at(index)) ? at(block).parent : block;
    if (owner != no_index && gap.block == at(owner).parent)
      return gap.index == position_of(owner) || gap.index == position_of(owner) + 1;
    const std::size_t neighbour = at(gap.block).parent;
    if (neighbour == no_index || neighbour == index || at(neighbour).parent != block) return false;
    const bool is_at_an_end = gap.index == 0 || gap.index == at(gap.block).children.size();
    return is_at_an_end && position_of(neighbour) + max_steps_moved >= position &&
           position_of(neighbour) <= position + max_steps_moved;
  }

  void move(std::size_t index) {
    const Statement& statement = at(index);
    const std::string indent = indent_of(outline_, statement.first);
    for (const StatementGap& gap : drafts_.wants(cost_of_moving) ? gaps_ : std::vector<StatementGap>()) {
      if (!is_near(index, gap) || !means_the_same_at(statement, gap)) continue;
      const Splice copy = gap.with(replace_all(code_of(statement), "\n" + indent, "\n" + gap.indent));
      drafts_.add(cost_of_moving, {deletion(statement), copy});
      if (statement.kind == Kind::simple) drafts_.add(cost_of_copying, {copy});
    }
    // The braces around two statements were forgotten.
    const Statement* next = next_after(statement);
    if (!has_braces_ || next == nullptr || statement.children.empty() || statement.kind == Kind::other)
      return;
    const Statement& body = at(statement.children.back());
    if (body.kind == Kind::block || body.end != statement.end) return;
    const std::string kept = pieces_[body.first].is(";") ? "" : code_of(body) + " ";
    drafts_.add(cost_of_moving, {drafts_.splice(body, "{ " + kept + code_of(*next) + " }"), deletion(*next)});
    if (kept.empty())
      drafts_.replace(
          2, {statement.first, next->end},
          code_of({statement.first, body.first}) +
              std::string(outline_.source.substr(pieces_[body.first].end(),
                                                 pieces_[next->end - 1].end() - pieces_[body.first].end())));
  }

  bool suits(const Addition& addition, const StatementGap& gap) const {
    const Statement& block = at(gap.block);
    switch (addition.at) {
      case Addition::At::loop_start:
        return gap.index == 0 && block.parent != no_index && at(block.parent).kind == Kind::loop;
      case Addition::At::block_end:
        return gap.index == block.children.size() && block.parent != no_index;
      case Addition::At::function_end:
        return gap.index == block.children.size() && block.is_function_body;
      case Addition::At::after_change:
        return gap.index > 0 && changed_by(at(block.children[gap.index - 1])).has_value();
      default:
        return addition.at == Addition::At::anywhere &&
               (gap.index == block.children.size() ||
                at(block.children[gap.index]).kind != Kind::declaration || outline_.is_in_loop(gap.block));
    }
  }

  std::optional<std::string> changed_by(const Statement& statement) const {
    const std::size_t sign = pieces_.find(statement, {"=", "+=", "-=", "*=", "%=", "++", "--"});
    const Variable* variable = outline_.variable_at(sign - 1);
    if (variable != nullptr && variable->is_number() && sign < statement.end && statement.children.empty())
      return code_of({sign - 1, sign});
    const bool is_element =
        statement.kind == Kind::simple && sign < statement.end && pieces_[sign - 1].is("]");
    return is_element ? std::optional(code_of({statement.first, sign})) : std::nullopt;
  }

  void add(const Addition& addition, const std::string& form) {
    const bool needs_loop = form.starts_with("break") || form.starts_with("continue");
    for (const StatementGap& gap : gaps_) {
      if (!suits(addition, gap) || (needs_loop && !outline_.is_in_loop(gap.block))) continue;
      const std::string changed = addition.at == Addition::At::after_change
                                      ? *changed_by(at(at(gap.block).children[gap.index - 1]))
                                      : "";
      for (const std::string& code : drafts_.filled(replace_all(form, "$v", changed), gap.piece))
        drafts_.add(addition.cost, {gap.with(code)});
    }
    for (std::size_t index = 0; index < outline_.statements.size() && has_braces_; ++index) {
      if (!needs_loop || outline_.is_in_loop(index)) add_around(at(index), addition, form);
    }
  }

  void add_around(const Statement& statement, const Addition& addition, const std::string& form) {
    const bool is_plain = statement.kind == Kind::simple || statement.kind == Kind::jump;
    std::string before;
    std::string after;
    if (addition.at == Addition::At::before && is_plain && can_be_taken_out(statement)) {
      const bool has_else = pieces_[statement.end].is("else");
      before = has_else ? "{ " : "";
      after = " " + code_of(statement) + (has_else ? " }" : "");
    } else if (addition.at == Addition::At::otherwise && statement.kind == Kind::branch &&
               statement.children.size() == 1) {
      before = code_of(statement) + line_ending_of(outline_.source) + indent_of(outline_, statement.first) +
               "else ";
    } else if (addition.at == Addition::At::block_end && statement.kind == Kind::simple &&
               !outline_.is_in_block(statement)) {
      before = "{ " + code_of(statement) + " ";
      after = " }";
    } else {
      return;
    }
    for (const std::string& code : drafts_.filled(form, statement.first))
      drafts_.replace(addition.cost, statement, before + code + after);
  }

  Drafts& drafts_;
  const Outline& outline_;
  const Pieces& pieces_;
  std::vector<StatementGap> gaps_;
  bool has_braces_;
};

}  // namespace

void draft_statement_edits(Drafts& drafts) {
  StatementEdits(drafts).draft();
}

}  // namespace kaktus
