#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kaktus {

// What decides where a Java file must be saved and how it is started.
struct JavaOutline {
  std::string package;
  std::string public_class;
  std::vector<std::string> main_classes;  // without the package; a nested one as Outer$Inner
};

JavaOutline outline_java(std::string_view source);

}  // namespace kaktus
