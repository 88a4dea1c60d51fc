
#include "core/math/contour.hpp"
#include "core/probability/coin.hpp"
#include "core/probability/die.hpp"
#include "core/probability/neuron.hpp"
#include "core/probability/screening.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

const Die kNotesDie{{1, 1, 4, 2, 2, 2}};

double integral_of(const std::function<double(double)>& f, double a, double b) {
  constexpr int kStrips = 20'000;
  double sum = 0;
  for (int i = 0; i < kStrips; ++i) sum += f(std::lerp(a, b, (i + 0.5) / kStrips));
  return sum * (b - a) / kStrips;
}

}  // namespace

TEST_CASE("the loaded die gives exact fractions") {
  const Event blue = face(2) | face(6);
  const Event two_or_three = face(2) | face(3);
  CHECK(kNotesDie.P(face(1), ~blue) == Fraction(1, 9));
  CHECK(kNotesDie.P(blue) == Fraction(1, 4));
  CHECK(kNotesDie.P(two_or_three, blue) == Fraction(1, 3));
  CHECK(kNotesDie.P(two_or_three & blue) == Fraction(1, 12));
  CHECK(kNotesDie.P(face(3) & blue) == 0);
  CHECK_FALSE(kNotesDie.P(blue, Event()));
  CHECK(kNotesDie.moment(1) == Fraction(15, 4));
  CHECK(kNotesDie.variance() == Fraction(35, 16));
  CHECK(Die{{1, 1, 1, 1, 1, 1}}.variance() == Fraction(35, 12));
}

TEST_CASE("the chain rule and Bayes' rule hold exactly for every pair of events") {
  const Die die{{997, 0, 1000, 991, 7, 983}};
  int broken = 0;
  for (unsigned a = 0; a < 64; ++a) {
    for (unsigned b = 0; b < 64; ++b) {
      const std::optional<Fraction> given = die.P(a, b);
      if (given &&
          (*given * die.P(b) != die.P(a & b) || *given * die.P(b) / die.P(a) != die.P(b, a)))
        ++broken;
      if (given.has_value() == (die.P(b) == 0)) ++broken;
    }
  }
  CHECK(broken == 0);
}

TEST_CASE("near a billion, only the centred variance survives rounding") {
  CHECK_THAT(rounded_variance(kNotesDie, 0).by_moments, WithinAbs(35.0 / 16, 1e-12));
  CHECK_THAT(rounded_variance(kNotesDie, 1e9).centred, WithinAbs(35.0 / 16, 1e-6));
  CHECK_THAT(rounded_variance(kNotesDie, 1e9).by_moments, !WithinAbs(35.0 / 16, 1));
}

TEST_CASE("a million rolls settle, and begin with the rolls of fewer") {
  const std::vector<RollCount> many = roll_die(kNotesDie, 1'000'000, Random(1));
  CHECK(many.back().rolls == 1'000'000);
  for (int i = 1; i <= kFaces; ++i)
    CHECK_THAT(many.back().frequency(i), WithinAbs(kNotesDie.P(face(i)).value(), 0.002));
  CHECK_THAT(many.back().mean(), WithinAbs(3.75, 0.006));
  CHECK(roll_die(kNotesDie, many[50].rolls, Random(1)).back().counts == many[50].counts);
}

TEST_CASE("a density's area is its integral") {
  for (const Density& density :
       {Density{Normal{0.3, 0.7}}, Density{Uniform{-1, 0.5}}, Density{Exponential{0.8}},
        Density{TwoHumps{{-1, 0.2}, {1, 0.6}}}}) {
    CHECK_THAT(density.area(-0.4, 1.1),
               WithinAbs(integral_of([&](double x) { return density.f(x); }, -0.4, 1.1), 1e-4));
    CHECK_THAT(density.area(-50, 50), WithinAbs(1, 1e-12));
  }
  CHECK_THAT(Density{Normal{}}.area(-1, 1), WithinAbs(0.682689492137, 1e-12));
}

TEST_CASE("a positive test for a rare disease is mostly a false alarm") {
  const Screening test{0.001, 0.99, 0.98};
  CHECK_THAT(test.posterior(), WithinRel(99.0 / (99 + 1998), 1e-12));
  CHECK_THAT(test.after_a_positive().posterior(),
             WithinRel(0.99 * 99 / (0.99 * 99 + 0.02 * 1998), 1e-12));
}

TEST_CASE("a coin's posterior is its likelihood times its prior") {
  const Flips flips{4, 1};
  const Beta prior{3, 2.5};
  const auto product = [&](double theta) {
    return std::exp(flips.log_likelihood(theta)) * prior.density(theta);
  };
  const double evidence = integral_of(product, 0, 1);
  CHECK_THAT(flips.posterior(prior).density(0.6), WithinRel(product(0.6) / evidence, 1e-6));
  CHECK_THAT(
      flips.posterior(prior).mean(),
      WithinRel(integral_of([&](double theta) { return theta * product(theta); }, 0, 1) / evidence,
                1e-6));
  CHECK(flips.mle() == 0.8);
  // Laplace smoothing, both ways.
  CHECK(flips.posterior({2, 2}).mode() == 5.0 / 7);
  CHECK(flips.posterior({1, 1}).mean() == 5.0 / 7);
  CHECK_FALSE(Flips{}.mle());
  CHECK(Flips{3, 0}.log_likelihood(1) == 0);
}

TEST_CASE("no Gaussian and no neuron beats the most probable one") {
  const std::vector<Person> people = sample_people(40, Sampling::population, Random(3));
  const Normal normal = most_likely_normal(people);
  const WeightPrior prior = GENERATE(WeightPrior{}, WeightPrior{2, 0}, WeightPrior{0, 4});
  const Neuron best = most_probable_neuron(people, prior).value();
  const auto cost = [&](const Neuron& neuron) {
    return neuron.nll(people) + prior.penalty(neuron);
  };
  for (const auto& [dx, dy] : {std::pair{1e-3, 0.0}, {-1e-3, 0}, {0, 1e-3}, {0, -1e-3}}) {
    CHECK(log_likelihood({normal.mu + dx, normal.sigma + dy}, people) <
          log_likelihood(normal, people));
    CHECK(cost({best.w + dx, best.b + dy}) > cost(best));
  }
  CHECK((best.b == 0) == (prior.l1 > 0));
}

TEST_CASE("people that one height separates have a MAP neuron but no MLE") {
  const std::vector<Person> people = {{160, 0}, {165, 0}, {175, 1}};
  CHECK_FALSE(most_probable_neuron(people));
  CHECK_FALSE(most_probable_neuron(People(people).first(2)));
  CHECK(most_probable_neuron(people, {1, 0}).value().w > 0);
}

TEST_CASE("the likelihood's 95% region is right 95% of the time, but only for iid people") {
  const auto coverage = [](Sampling sampling) {
    double hits = 0;
    for (int i = 0; i < 400; ++i)
      hits += is_plausible(true_neuron(), sample_people(100, sampling, Random(1, i))) ? 1 : 0;
    return hits / 400;
  };
  CHECK_THAT(true_neuron().w, WithinAbs(140.0 / 49, 1e-12));
  CHECK_THAT(coverage(Sampling::population), WithinAbs(0.95, 0.035));
  CHECK(coverage(Sampling::families) < 0.7);
  CHECK(coverage(Sampling::tall_town) < 0.05);
}

TEST_CASE("contours are whole lines and loops on the zero set") {
  Matrix grid(21, 31);
  for (Index n = 0; n < grid.size(); ++n) {
    const Index row = n / 31;
    grid(n) = std::min(std::hypot(n % 31 - 10, row - 10) - 6.2, 25.5 - static_cast<double>(n % 31));
  }
  const std::vector<Contour> lines = zero_contours(grid);
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].size() == 21);
  for (const auto& [column, row] : lines[0]) CHECK(column == 25.5);
  CHECK(lines[1].front() == lines[1].back());
  for (const auto& [column, row] : lines[1])
    CHECK_THAT(std::hypot(column - 10, row - 10), WithinAbs(6.2, 0.03));
}

}  // namespace posterior::testing
