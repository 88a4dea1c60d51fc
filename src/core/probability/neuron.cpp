#include "core/probability/neuron.hpp"

#include "core/math/log_space.hpp"
#include "core/optim/newton.hpp"

namespace posterior {

namespace {

/// NLL + penalty, as a function of the vector (w, b).
class NeuronObjective final : public Objective {
 public:
  NeuronObjective(People people, WeightPrior prior) : people_(people), prior_(prior) {}

  Index weight_count() const override { return 2; }
  int row_count() const override { return static_cast<int>(people_.size()); }
  L1Penalty l1() const override { return {prior_.l1, 2}; }

  Job<Evaluation> evaluate(const Vector& w, Rows /*rows*/) const override {
    const Neuron neuron{w(0), w(1)};
    Evaluation at{neuron.nll(people_) + prior_.penalty(neuron), prior_.l2 * w};
    for (const Person& person : people_)
      at.gradient += (neuron.m(person.x) - person.y) * input(person);
    co_return at;
  }

  Job<Matrix> hessian(const Vector& w) const override {
    Matrix H = prior_.l2 * Matrix::Identity(2, 2);
    for (const Person& person : people_) {
      const double m = Neuron{w(0), w(1)}.m(person.x);
      H += m * (1 - m) * input(person) * input(person).transpose();
    }
    co_return H;
  }

 private:
  static Eigen::Vector2d input(const Person& person) { return {Neuron::u(person.x), 1}; }

  People people_;
  WeightPrior prior_;
};

bool overlap(People people) {
  const auto some_taller = [&](int y) {
    double tallest = kImpossible;
    for (const Person& person : people)
      tallest = person.y == y ? std::max(tallest, person.x) : tallest;
    return std::ranges::any_of(
        people, [&](const Person& other) { return other.y != y && other.x < tallest; });
  };
  return some_taller(0) && some_taller(1);
}

}  // namespace

double Neuron::m(double x) const { return sigmoid(w * u(x) + b); }

double Neuron::loss(const Person& person) const {
  const double h = w * u(person.x) + b;
  return softplus(person.y == 1 ? -h : h);
}

double Neuron::nll(People people) const {
  double sum = 0;
  for (const Person& person : people) sum += loss(person);
  return sum;
}

// With equal spreads and priors, the log-odds of two Gaussians are linear in x.
Neuron true_neuron() {
  const auto log_odds = [](double x) { return kHeightWithY.log_f(x) - kHeightWithoutY.log_f(x); };
  return {log_odds(180) - log_odds(170), log_odds(170)};
}

double WeightPrior::penalty(const Neuron& neuron) const {
  return l2 / 2 * (neuron.w * neuron.w + neuron.b * neuron.b) +
         l1 * (std::abs(neuron.w) + std::abs(neuron.b));
}

std::optional<Neuron> most_probable_neuron(People people, WeightPrior prior) {
  constexpr int kMostNewtonSteps = 200;
  if (prior.l2 == 0 && prior.l1 == 0 && !overlap(people)) return std::nullopt;
  const NeuronObjective objective(people, prior);
  Newton newton(objective, Vector::Zero(2), true);
  for (int step = 0; step < kMostNewtonSteps && newton.step().finish() == Status::running;) ++step;
  return Neuron{newton.weights()(0), newton.weights()(1)};
}

// Wilks: twice the true neuron's shortfall in log-likelihood is about χ² with 2 degrees of freedom.
bool is_plausible(const Neuron& neuron, People people) {
  const std::optional<Neuron> best = most_probable_neuron(people);
  return neuron.nll(people) - (best ? best->nll(people) : 0) <= -std::log(0.05);
}

}  // namespace posterior
