#include "harness/described/divisors.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace kaktus::described {
namespace {

constexpr std::array<Number, 15> first_primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47};
constexpr std::size_t kept_numbers = 4;

// Miller and Rabin's test, which these bases make exact for 64 bits.
bool is_prime(Number number) {
  const auto is_witness = [number](Number base) {
    Number odd = number - 1;
    while (odd % 2 == 0) odd /= 2;
    Wide power = 1;
    for (Wide square = base, left = odd; left > 0; left /= 2, square = square * square % number) {
      if (left % 2 == 1) power = power * square % number;
    }
    if (power == 1) return false;
    for (; odd < number - 1; odd *= 2, power = power * power % number) {
      if (power == number - 1) return false;
    }
    return true;
  };
  if (number <= first_primes.back()) return std::ranges::count(first_primes, number) > 0;
  return number % 2 == 1 && std::ranges::none_of(first_primes, is_witness);
}

Number prime_up_to(Number number) {
  while (number > 1 && !is_prime(number)) --number;
  return number;
}

Number root_of(Number number) {
  Number root = 0;
  for (Number bit = Number{1} << 31U; bit > 0; bit /= 2)
    root += Wide{root + bit} * (root + bit) <= number ? bit : 0;
  return root;
}

}  // namespace

Numbers hard_to_factor(Bounds bounds) {
  if (bounds.high < 2) return {};
  const Number root = prime_up_to(root_of(bounds.high));
  Numbers numbers{root * root, prime_up_to(bounds.high)};
  while (numbers.size() < kept_numbers) numbers.push_back(prime_up_to(numbers.back() - 1));
  std::erase_if(numbers, [&](Number number) { return !bounds.holds(number); });
  return numbers;
}

Numbers with_most_divisors(Bounds bounds) {
  std::vector<std::pair<Number, Number>> found;
  // Such a number's exponents never rise from one prime to the next.
  const std::function<void(std::size_t, Number, Number, Number)> extend =
      [&](std::size_t prime, Number number, Number divisors, Number most) {
        if (bounds.holds(number)) found.emplace_back(divisors, number);
        for (Number exponent = 1; prime < first_primes.size() && exponent <= most &&
                                  number <= bounds.high / first_primes.at(prime);
             ++exponent) {
          number *= first_primes.at(prime);
          extend(prime + 1, number, divisors * (exponent + 1), exponent);
        }
      };
  extend(0, 1, 1, max_exponent);
  std::ranges::sort(found, std::greater());
  Numbers numbers;
  for (std::size_t at = 0; at < std::min(found.size(), kept_numbers); ++at)
    numbers.push_back(found[at].second);
  return numbers;
}

}  // namespace kaktus::described
