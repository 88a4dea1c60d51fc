#include "core/kernels/fast.hpp"
#include "core/kernels/plain.hpp"
#include "core/models/classifier.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

std::vector<int> random_labels(int count, int classes, Random& random) {
  std::vector<int> y(count);
  for (int& label : y) label = random.below(classes);
  return y;
}

}  // namespace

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
  // Around the sizes of a tree and of the planes; full rows would overflow them.
  const int rows = GENERATE(0, 1, 15, 16, 17, 240, 241, 256, 600);
  const int columns = GENERATE(1, 127, 128, 129, 784);
  const double density = GENERATE(0.15, 1.0);
  CAPTURE(rows, columns, density);
  Random random(rows + columns);
  const BitMatrix X = random_bits(rows + 3, columns, density, random);
  std::vector<int> chosen = all_rows(X.rows());
  random.shuffle(chosen);
  chosen.resize(rows);
  CHECK(fast::count(X, chosen) == plain::count(X, chosen));

  const std::vector<int> y = random_labels(X.rows(), 2, random);
  const Matrix by_class = fast::count_by_class(X, chosen, y, 3);
  for (int k = 0; k < 3; ++k) {
    std::vector<int> pile = chosen;
    std::erase_if(pile, [&](int n) { return y[n] != k; });
    CHECK(by_class.row(k) == plain::count(X, pile));
  }
}

TEST_CASE("counted pairs match their plain twin exactly") {
  const auto [rows, columns, density] =
      GENERATE(std::tuple(0, 5, 0.5), std::tuple(300, 40, 1.0), std::tuple(20, 300, 0.2));
  Random random(rows);
  const BitMatrix X = random_bits(rows, columns, density, random);
  Matrix counted = Matrix::Ones(columns, columns);
  Matrix expected = counted;
  fast::count_pairs(X, all_rows(rows), counted).finish();
  plain::add_pairs(X, all_rows(rows), std::vector<double>(rows, 1), expected);
  CHECK(counted == expected);
}

TEST_CASE("fast products match their plain twins") {
  const int pixels = GENERATE(1, 63, 64, 65, 784);
  const int classes = GENERATE(1, 2, 3, 4, 5, 10, 16, 17, 47);
  const double density = GENERATE(0.0, 0.15, 1.0);
  CAPTURE(pixels, classes, density);
  Random random(pixels + classes);
  const BitMatrix X = random_bits(9, pixels, density, random);
  // Consecutive rows are read where they lie, and others are copied first.
  const std::vector<int> rows =
      classes % 2 == 0 ? std::vector{8, 0, 3, 3, 5} : std::vector{4, 5, 6, 7, 8};
  const Matrix W = random_matrix(pixels, classes, random);
  const Matrix R = random_matrix(5, classes, random);

  const Matrix H = plain::times(X, rows, W);
  const Matrix G = plain::transposed_times(X, rows, R);
  const fast::InkList ink(X, rows);
  CHECK(largest_difference(fast::times(ink, W), H) < 1e-4);
  CHECK(largest_difference(fast::transposed_times(ink, R), G) < 1e-6);
  const fast::InkPatterns patterns(X, rows);
  CHECK(largest_difference(fast::times(patterns, W), H) < 1e-4);
  CHECK(largest_difference(fast::transposed_times(patterns, R), G) < 1e-6);
}

TEST_CASE("the fast softmax matches its plain twin to the last digits") {
  const int classes = GENERATE(1, 2, 3, 10, 17);
  const double scale = GENERATE(1e-3, 1.0, 100.0);
  CAPTURE(classes, scale);
  Random random(classes);
  Matrix p = scale * random_matrix(31, classes, random);
  Matrix expected = p;
  const std::vector<int> y = random_labels(31, classes, random);
  const Vector losses = fast::softmax(p, y);
  CHECK(largest_difference(losses, plain::softmax(expected, y)) < 1e-14 * (1 + scale));
  CHECK(((p - expected).array().abs() <= 1e-14 * (1 + scale) * expected.array() + 1e-300).all());
}

TEST_CASE("the fast softmax gives a class that is ruled out exactly 0") {
  Matrix p{{kImpossible, 3, 3}, {-1e5, 0, kImpossible}};
  const Vector losses = fast::softmax(p, std::vector{0, 0});
  CHECK(p == Matrix{{0, 0.5, 0.5}, {0, 1, 0}});
  CHECK(losses == Vector{{-kImpossible, 1e5}});
}

TEST_CASE("fast judging matches its plain twin, with ties and impossible classes") {
  const int rows = GENERATE(0, 1, 31, 32, 33, 100);
  const int classes = GENERATE(1, 2, 10, 17);
  const double scale = GENERATE(0.0, 1.0, 300.0);
  CAPTURE(rows, classes, scale);
  Random random(rows + classes);
  Matrix H = (scale * random_matrix(rows, classes, random)).array().round();
  const std::vector<int> y = random_labels(rows, classes, random);
  for (int n = 0; n < rows && classes > 1; n += 3) H(n, (y[n] + 1) % classes) = kImpossible;
  std::vector<int> said(rows);
  std::vector<int> expected(rows);
  const auto [log_loss, squared_error] = fast::judge(H, y, said);
  const auto [plain_loss, plain_error] = plain::judge(H, y, expected);
  CHECK(said == expected);
  CHECK_THAT(log_loss, WithinAbs(plain_loss, 1e-13 * (1 + plain_loss)));
  CHECK_THAT(squared_error, WithinAbs(plain_error, 1e-13 * (1 + plain_error)));
}

TEST_CASE("the fused softmax gradient matches its plain twin") {
  const int pixels = GENERATE(1, 30, 131);
  const int classes = GENERATE(2, 4, 5, 10, 16);
  CAPTURE(pixels, classes);
  Random random(pixels + classes);
  const BitMatrix X = random_bits(140, pixels, 0.2, random);
  const std::vector<int> rows = all_rows(X.rows());
  const std::vector<int> y = random_labels(X.rows(), classes, random);
  const Matrix W = random_matrix(pixels + 1, classes, random);
  Matrix G = W;
  Matrix expected = W;
  const double loss =
      fast::add_softmax_gradient({X, rows}, W, y, 0.01, std::span(G.data(), G.size()));
  CHECK_THAT(loss, WithinRel(plain::add_softmax_gradient(X, rows, W, y, 0.01, expected), 1e-6));
  CHECK(largest_difference(G, expected) < 1e-6);
}

TEST_CASE("the fused softmax gradient keeps the digits of a sure answer") {
  const Matrix W{{25, 0}, {0, 0}};
  Matrix G = Matrix::Zero(2, 2);
  const double loss = fast::add_softmax_gradient({bits_from({"1"}), all_rows(1)}, W, std::vector{0},
                                                 1, std::span(G.data(), G.size()));
  CHECK_THAT(loss, WithinRel(std::exp(-25), 1e-4));
  CHECK_THAT(G(0, 0), WithinRel(-std::exp(-25), 1e-6));
}

TEST_CASE("the judged class is the label, even where every class is ruled out") {
  Random random(4);
  for (Index i = 0; i < 200; ++i) {
    Matrix scores(1, 1 + i % 11);
    for (double& score : scores.row(0)) score = std::log(random.below(3));
    std::vector<int> said(1);
    fast::judge(scores, std::vector{0}, said);
    CHECK(said[0] == label_of(scores.row(0)));
  }
}

TEST_CASE("wide registers and narrow ones give the same bits") {
  const auto fit_with_avx2 = [](bool allowed) {
    fast::allow_avx2(allowed);
    Json made = report(experiment(
        mnist(3000, 100),
        R"({"kind": "bernoulli_nb"}, {"kind": "softmax", "optimizer": "sgd", "epochs": 1},
           {"kind": "hinge", "optimizer": "sgd", "epochs": 1, "batch": 9}, {"kind": "lda"})"));
    for (Json& model : made["models"]) model.erase("seconds");
    return made;
  };
  const Json narrow = fit_with_avx2(false);
  CHECK_FALSE(fast::uses_avx2());
  CHECK(narrow == fit_with_avx2(true));
}

TEST_CASE("scaled features read as if they had been worked out") {
  const Features packed(bits_from({"10", "11"}));
  const Features scaled = packed.scaled(RowVector{{0.5, 1}}, RowVector{{0.5, 2}});
  CHECK(scaled.bits() == nullptr);
  CHECK(scaled.dense(all_rows(2)) == Matrix{{1, -0.5}, {1, 0}});
  CHECK(scaled.sum(all_rows(2)) == RowVector{{2, -0.5}});
  CHECK(scaled.scaled(RowVector{{0, 1}}, RowVector{{1, 3}})(0, 1) == -0.5);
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
