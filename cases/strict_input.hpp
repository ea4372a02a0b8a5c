// Reads standard input byte by byte, for a validator in a Kattis package: exit 42 is valid, and 43 is not.

#include <cstdio>
#include <cstdlib>
#include <string>

class StrictInput {
 public:
  // Followed by exactly `end`.
  int number(const std::string& name, int low, int high, char end) {
    std::string digits;
    int letter = 0;
    while ((letter = std::getchar()) >= '0' && letter <= '9' && digits.size() < 9)
      digits += static_cast<char>(letter);
    require(!digits.empty() && (digits == "0" || digits[0] != '0'),
            name + " must be a number without leading zeros");
    const int value = std::atoi(digits.c_str());
    require(low <= value && value <= high,
            name + " must be from " + std::to_string(low) + " to " + std::to_string(high));
    require(letter == end, name + " must be followed by " + (end == ' ' ? "one space" : "a newline"));
    if (end == '\n') ++line_;
    return value;
  }

  std::string row(int length, const std::string& alphabet) {
    std::string text;
    while (static_cast<int>(text.size()) < length) {
      const int letter = std::getchar();
      require(letter > 0 && alphabet.find(static_cast<char>(letter)) != std::string::npos,
              "a cell must be one of " + alphabet);
      text += static_cast<char>(letter);
    }
    require(std::getchar() == '\n', "the row must end after " + std::to_string(length) + " cells");
    ++line_;
    return text;
  }

  void require(bool holds, const std::string& rule) const {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line_, rule.c_str());
    std::exit(43);
  }

  int finish() const {
    require(std::getchar() == EOF, "nothing may follow the input");
    return 42;
  }

 private:
  int line_ = 1;
};
