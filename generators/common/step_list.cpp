#include "generators/common/step_list.hpp"

namespace kaktus::common {

Steps chained(std::vector<Steps> parts) {
  std::size_t count = 0;
  for (const Steps& part : parts) count += part.count;
  return {count, [parts = std::move(parts)](std::size_t index) -> std::optional<std::string> {
            for (const Steps& part : parts) {
              if (index < part.count) return part.make(index);
              index -= part.count;
            }
            return std::nullopt;
          }};
}

}  // namespace kaktus::common
