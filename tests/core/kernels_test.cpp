#include "core/kernels/fast.hpp"
#include "core/kernels/plain.hpp"
#include "support.hpp"

namespace posterior::testing {

TEST_CASE("the plain kernels give known answers") {
  const BitMatrix X = bits_from({"101", "011", "000"});
  const std::vector<int> rows = {1, 0};
  CHECK(plain::count(X, rows) == RowVector{{1, 1, 2}});
  CHECK(plain::times(X, rows, Matrix{{1, 2}, {10, 20}, {100, 200}}) ==
        Matrix{{110, 220}, {101, 202}});
  CHECK(plain::transposed_times(X, rows, Matrix{{1, 2}, {10, 20}}) ==
        Matrix{{10, 20}, {1, 2}, {11, 22}});
}

TEST_CASE("fast counting matches its plain twin exactly") {
  // Around the sizes at which the 4-bit and 8-bit counters spill; full rows would overflow them.
  const int rows = GENERATE(0, 1, 15, 16, 255, 256, 600);
  const int columns = GENERATE(1, 127, 128, 129, 784);
  const double density = GENERATE(0.15, 1.0);
  CAPTURE(rows, columns, density);
  Random random(rows + columns);
  const BitMatrix X = random_bits(rows + 3, columns, density, random);
  std::vector<int> chosen = all_rows(X.rows());
  random.shuffle(chosen);
  chosen.resize(rows);
  CHECK(fast::count(X, chosen) == plain::count(X, chosen));
}

TEST_CASE("fast products match their plain twins") {
  const int pixels = GENERATE(1, 63, 64, 65, 784);
  const int classes = GENERATE(1, 2, 3, 4, 5, 10, 16, 17, 47);
  const double density = GENERATE(0.0, 0.15, 1.0);
  CAPTURE(pixels, classes, density);
  Random random(pixels + classes);
  const BitMatrix X = random_bits(9, pixels, density, random);
  const std::vector<int> rows = {8, 0, 3, 3, 5};
  const Matrix W = random_matrix(pixels, classes, random);
  const Matrix R = random_matrix(5, classes, random);

  const fast::InkList ink(X, rows);
  CHECK(largest_difference(fast::times(ink, W), plain::times(X, rows, W)) < 1e-4);
  CHECK(largest_difference(fast::transposed_times(ink, R), plain::transposed_times(X, rows, R)) <
        1e-6);
}

TEST_CASE("packed and dense features give the same sums") {
  Random random(1);
  const Features packed(random_bits(20, 70, 0.3, random));
  const Features dense(packed.dense(all_rows(20)));
  const std::vector<int> rows = {19, 2, 7};
  const Matrix W = random_matrix(70, 3, random);
  const Matrix R = random_matrix(3, 2, random);
  CHECK(packed.sum(rows) == dense.sum(rows));
  CHECK(largest_difference(Batch(packed, rows).times(W), Batch(dense, rows).times(W)) < 1e-5);
  CHECK(largest_difference(Batch(packed, rows).transposed_times(R),
                           Batch(dense, rows).transposed_times(R)) < 1e-6);
  CHECK(Batch(packed, {}).times(W).rows() == 0);
}

}  // namespace posterior::testing
