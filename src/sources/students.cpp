#include <cmath>
#include <memory>
#include <utility>

#include "core/data/population.hpp"
#include "core/math/log_space.hpp"
#include "engine/data.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "sources/entries.hpp"
#include "sources/rows.hpp"

namespace posterior {
namespace {

constexpr Key<int> kKeenStudents{"keen"};
constexpr Key<double> kKeenHours{"keen_hours"};

/// Hours are uniform from 0 to 9, to a tenth, and p(passed | hours) = σ(1.2 hours − 4.8).
class Students final : public Population {
 public:
  int class_count() const override { return 2; }
  int dimensions() const override { return 1; }

  int draw(Random& random, Eigen::Ref<RowVector> x) const override {
    x(0) = std::round(90 * random.uniform()) / 10;
    return random.uniform() < sigmoid(log_odds(x(0))) ? 1 : 0;
  }

  Matrix scores(const Matrix& X) const override {
    Matrix scores = Matrix::Zero(X.rows(), 2);
    for (Index n = 0; n < X.rows(); ++n) scores(n, 1) = log_odds(X(n, 0));
    return scores;
  }

 private:
  static double log_odds(double hours) { return 1.2 * hours - 4.8; }
};

void add_keen_students(Dataset& students, int count, double hours) {
  Matrix X(students.size() + count, 1);
  for (int n = 0; n < X.rows(); ++n)
    X(n, 0) = n < students.size() ? students.x(n, 0) : hours + n - students.size();
  students.y.resize(X.rows(), 1);
  students.x = Features(std::move(X));
}

Job<std::shared_ptr<const Data>> draw_students(Spec spec, std::uint32_t seed, Assets& /*assets*/) {
  Data data;
  data.truth = std::make_shared<Students>();
  static_cast<Dataset&>(data.train) = data.truth->sample(*spec[data_key::kTrain], Random(seed, 1));
  static_cast<Dataset&>(data.test) = data.truth->sample(*spec[data_key::kTest], Random(seed, 2));
  add_keen_students(data.train, spec[kKeenStudents], spec[kKeenHours]);
  data.label = "Result";
  for (Part* part : {&data.train, &data.test}) {
    part->classes = {"failed", "passed"};
    part->columns.assign(1, Column{"Hours of study"});
  }
  co_return finish_data(std::move(data), spec);
}

}  // namespace

SourceKind students_source() {
  using namespace declare;
  return {
      {"students",
       "Students (made up)",
       "Each student studies for 0 to 9 hours, and then passes an exam with probability σ(1.2 × "
       "hours − 4.8), where σ is the sigmoid.",
       {integer(data_key::kTrain, "Students", "How many students the models learn from.", 30, 0,
                1e6, log_stops(5, 2000)),
        advanced(integer(data_key::kTest, "Test students",
                         "Other students, whom no model learns from.", 1000, 0, 1e6,
                         log_stops(50, 5000))),
        integer(kKeenStudents, "Very keen students",
                "Adds training students who studied far longer than the rest, and passed.", 0, 0,
                100, even_stops(0, 10, 10)),
        advanced(number(
            kKeenHours, "Their hours",
            "How long the first very keen student studied. Each further one studied an hour more.",
            30, 10, 1000, even_stops(10, 60, 10))),
        points_parameter()}},
      "boundaries",
      nullptr,
      draw_students};
}

}  // namespace posterior
