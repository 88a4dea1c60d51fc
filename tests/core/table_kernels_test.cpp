// The kernels for tables of doubles, each beside its plain twin.
#include <algorithm>
#include <cmath>

#include "core/kernels/dense.hpp"
#include "core/kernels/distance_screen.hpp"
#include "core/kernels/plain.hpp"
#include "core/kernels/rounded_table.hpp"
#include "core/models/losses.hpp"
#include "core/models/nearest_neighbours.hpp"
#include "support.hpp"

namespace posterior::testing {

TEST_CASE("products of doubles match Eigen's, with the same bits in any register and any batch") {
  const auto [N, D] = GENERATE(std::pair(1, 1), std::pair(7, 3), std::pair(131, 137));
  const int K = GENERATE(1, 2, 7, 12, 29);
  Random random(1);
  const Matrix X = random_matrix(N, D, random);
  const Matrix W = random_matrix(D, K, random);
  const Matrix R = random_matrix(N, K, random);
  const auto products = [&](bool avx2) {
    fast::allow_avx2(avx2);
    Matrix S = Matrix::Ones(X.cols(), X.cols());
    fast::add_lower_product(X, X, S);
    fast::mirror_lower(S);
    return std::vector{fast::product(X, W), fast::transposed_product(X, R), S};
  };
  const std::vector<Matrix> narrow = products(false);
  CHECK(narrow == products(true));
  CHECK(largest_difference(narrow[0], X * W) < 1e-12);
  CHECK(largest_difference(narrow[1], X.transpose() * R) < 1e-12);
  CHECK(largest_difference(narrow[2].array() - 1, X.transpose() * X) < 1e-12);
  CHECK(fast::product(X.bottomRows(1), W) == narrow[0].bottomRows(1));
}

TEST_CASE(
    "a rounded table's products match Eigen's to four digits, in any units and any register") {
  const auto [N, D] = GENERATE(std::pair(3, 1), std::pair(9, 17), std::pair(131, 601));
  const double unit = GENERATE(1e-60, 1.0, 1e100);
  Random random(5);
  Matrix X = (random_matrix(N, D, random).array() + 3) * unit;
  X.col(D / 2).setConstant(unit);
  const Vector w = random_matrix(D, 1, random) / unit;
  const Vector r = random_matrix(N - 1, 1, random);
  fast::RoundedTable table(N, X.colwise().minCoeff(), X.colwise().maxCoeff());
  table.append(X.topRows(2));
  table.append(X.bottomRows(N - 2));

  const auto products = [&](bool avx2) {
    fast::allow_avx2(avx2);
    Vector scores(r.size());
    const Vector g = table.pass(w, 1, r.size(), [&](Index first, std::span<double> h) {
      std::ranges::copy(h, &scores(first - 1));
      std::copy_n(r.data() + first - 1, h.size(), h.data());
    });
    return std::pair(scores, g);
  };
  const auto [h, g] = products(false);
  CHECK(std::pair(h, g) == products(true));
  CHECK(table.score_error(w) < 1e-3 * w.norm() * unit);
  CHECK(largest_difference(h, X.bottomRows(N - 1) * w) < table.score_error(w) + 1e-14);
  CHECK(largest_difference(g, X.bottomRows(N - 1).transpose() * r) < 3e-4 * r.norm() * unit);
}

TEST_CASE("the fast logistic loss matches its plain twin, even where every answer is sure") {
  const double sureness = GENERATE(0, 40, -800);
  Random random(2);
  std::vector<double> h;
  std::vector<int> y;
  for (int n = 0; n < 150; ++n) {
    y.push_back(random.below(2));
    h.push_back(3 * random.normal() + (2 * y.back() - 1) * sureness);
  }
  std::vector<double> slopes = h;
  const double total = fast::logistic_slopes(slopes, y);
  double plain_total = 0;
  for (std::size_t n = 0; n < h.size(); ++n) {
    double slope = 0;
    plain_total += loss_and_slope(Loss::logistic, std::span(&h[n], 1), y[n], std::span(&slope, 1));
    CHECK_THAT(slopes[n], WithinRel(slope, 1e-14));
  }
  CHECK_THAT(total, WithinRel(plain_total, 1e-14));
}

TEST_CASE("counted differences match their plain twin") {
  Random random(3);
  const BitMatrix X = random_bits(9, GENERATE(1, 128, 300), 0.4, random);
  std::vector<int> counts(9);
  fast::count_differences(X, X.row(4), counts);
  for (int n = 0; n < 9; ++n) CHECK(counts[n] == plain::count_differences(X, 4, n));
}

TEST_CASE("the screen of distances rules out most examples, and none that is within reach") {
  const auto [unit, offset] = GENERATE(std::pair(1.0, 0.0), std::pair(1e-60, 0.0),
                                       std::pair(1e100, 0.0), std::pair(1.0, 1e9));
  Random random(4);
  const Matrix examples = random_matrix(203, 9, random).array() * unit + offset;
  const Matrix queries = random_matrix(10, 9, random).array() * unit + offset;
  // Each query's reach ends exactly at its fifth neighbour.
  Matrix squared(10, 203);
  Vector reach(10);
  for (Index q = 0; q < 10; ++q) {
    squared.row(q) = (examples.rowwise() - queries.row(q)).rowwise().squaredNorm();
    RowVector sorted = squared.row(q);
    std::ranges::sort(std::span(sorted.data(), sorted.size()));
    reach(q) = sorted(4);
  }
  int visits = 0;
  int within = 0;
  fast::allow_avx2(GENERATE(false, true));
  fast::DistanceScreen::of(examples).finish().search(queries, [&](Index q, Index n) {
    ++visits;
    within += squared(q, n) <= reach(q) ? 1 : 0;
    return reach(q);
  });
  fast::allow_avx2(true);
  CHECK(within == 50);
  CHECK(visits < 70);
}

TEST_CASE("constant columns change no neighbour's vote, with ties, outliers and far queries") {
  Random random(5);
  Matrix X = (3 * random_matrix(260, 3, random)).array().round() / 10;
  X(0, 0) = GENERATE(0.0, 1e30);
  X(259, 1) = 1e60;
  std::vector<int> y(260);
  for (int& label : y) label = random.below(3);
  Matrix padded = Matrix::Constant(260, 8, 0.7);
  padded.leftCols(3) = X;
  const auto votes = [&](const Matrix& numbers) {
    const Dataset all = dataset(Features(numbers), y, 3);
    const NearestNeighbours model(all.subset(all_rows(200)), 7, RowVector::Ones(numbers.cols()));
    return model.scores(all.x, all_rows(260));
  };
  CHECK(votes(X) == votes(padded));
}

}  // namespace posterior::testing
