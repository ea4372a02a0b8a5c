#pragma once

#include <string>
#include <string_view>

namespace kaktus {

// In hexadecimal, as sha256sum prints it.
std::string sha256(std::string_view bytes);

// One hash of many parts, in which ("ab", "c") and ("a", "bc") differ.
class Fingerprint {
 public:
  Fingerprint& add(std::string_view part) {
    value_ = sha256(value_ + sha256(part));
    return *this;
  }
  const std::string& value() const { return value_; }

 private:
  std::string value_;
};

}  // namespace kaktus
