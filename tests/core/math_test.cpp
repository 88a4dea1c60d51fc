#include <map>

#include "core/math/log_space.hpp"
#include "core/models/classifier.hpp"
#include "support.hpp"

namespace posterior::testing {

TEST_CASE("sums in log space neither overflow nor underflow") {
  CHECK_THAT(log_sum_exp(RowVector{{1000, 1000}}), WithinAbs(1000 + std::log(2), 1e-12));
  CHECK_THAT(log_sum_exp(RowVector{{-2000, -2000 + std::log(3), kImpossible}}),
             WithinAbs(-2000 + std::log(4), 1e-12));
  CHECK(log_sum_exp(RowVector{{kImpossible, kImpossible}}) == kImpossible);
  CHECK(softplus(800) == 800);
  CHECK_THAT(softplus(-50), WithinRel(std::exp(-50), 1e-12));
  CHECK(sigmoid(-800) == 0);
  CHECK_THAT(sigmoid(std::log(3)), WithinAbs(0.75, 1e-15));
}

TEST_CASE("the posterior is the softmax of the scores, and ties go to the first class") {
  const RowVector scores{{-900, -900 + std::log(3), kImpossible}};
  CHECK(largest_difference(posterior_of(scores).value(), RowVector{{0.25, 0.75, 0}}) < 1e-12);
  CHECK(label_of(scores) == 1);
  CHECK(label_of(RowVector{{1, 2, 2}}) == 1);
  CHECK_FALSE(posterior_of(RowVector{{kImpossible, kImpossible}}));
}

TEST_CASE("a seed gives the same numbers on every platform") {
  // The C++ standard fixes the 10,000th output of mt19937_64 from seed 5489.
  Random random(5489);
  for (int i = 1; i < 10'000; ++i) random.uniform();
  CHECK(random.uniform() == static_cast<double>(9981545732273789042ULL >> 11U) * 0x1p-53);
  CHECK(Random(1, 0).uniform() != Random(1, 1).uniform());
}

TEST_CASE("a shuffle gives every order equally often") {
  Random random(3);
  std::map<std::vector<int>, int> seen;
  for (int i = 0; i < 6000; ++i) {
    std::vector<int> items = all_rows(3);
    random.shuffle(items);
    ++seen[items];
  }
  CHECK(seen.size() == 6);
  for (const auto& [order, count] : seen) CHECK(std::abs(count - 1000) < 120);
}

}  // namespace posterior::testing
