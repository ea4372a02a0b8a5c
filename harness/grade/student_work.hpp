#pragma once

#include "harness/grade/attempts.hpp"
#include "harness/grade/work.hpp"

namespace kaktus {

// What the taking in of a whole class shares.
struct Intake {
  const Assignment& assignment;
  const HandInRules& rules;
  const Builder& builder;
  Download& download;
  fs::path folder;
  std::size_t taken = 0;
  std::vector<Work*> to_share_out;  // whose programs are not yet paired with problems
};

// All that is judged of one student, and the row that comes of it.
class StudentWork {
 public:
  // Takes in what may count.
  StudentWork(const Entrant& entrant, Circumstances known, Intake& intake);
  StudentWork(const StudentWork&) = delete;
  StudentWork& operator=(const StudentWork&) = delete;

  // Once the programs are shared out: where a problem has none, another attempt may hold it.
  void take_in_other_attempts();

  // Those whose programs for this problem must be judged.
  std::vector<Work*> to_judge(std::size_t problem);

  // Once they are judged.
  SubmissionResult take_row(Words& warnings);
  // The program that gave a part of that row, if one did.
  const Candidate* program_of(const SubmissionResult& part, std::size_t problem) const;

 private:
  using Plan = std::vector<Work*>;  // by problem

  Work& work_for(std::size_t problem, std::size_t attempt);
  Work& attempt_work(std::size_t attempt);
  Work& take(const std::string& key, const Decision& decision, std::size_t attempt,
             std::optional<std::size_t> only);
  std::vector<SubmissionResult> parts_by(const Plan& plan, bool takes_them);
  void choose_plan();
  std::string held_elsewhere(std::size_t problem) const;
  bool is_given_something() const;

  const Entrant& entrant_;
  Circumstances known_;
  Intake& intake_;
  std::vector<Student> attempts_;
  std::map<std::string, Work> works_;
  std::map<std::size_t, Work*> by_attempt_;
  std::vector<Plan> plans_;  // several where the best attempt counts
};

}  // namespace kaktus
