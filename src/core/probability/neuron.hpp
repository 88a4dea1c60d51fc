#pragma once

#include <optional>

#include "core/probability/heights.hpp"

namespace posterior {

/// A logistic neuron on heights: m(x) = σ(w u + b) is its P(y = 1 | x).
struct Neuron {
  double w = 0;
  double b = 0;

  /// Heights are counted in tens of centimetres from 170, so that w and b are of like size.
  static double u(double x) { return (x - 170) / 10; }
  double m(double x) const;
  /// A person's factor of the likelihood: m(x)ʸ (1 − m(x))¹⁻ʸ
  double factor(const Person& person) const { return std::exp(-loss(person)); }
  /// −ln of that.
  double loss(const Person& person) const;
  /// −ln P(D | w, b)
  double nll(People people) const;
};

/// The population's own P(y = 1 | x), which is exactly a neuron.
Neuron true_neuron();

/// −ln P(w, b), up to a constant: (l2 / 2)(w² + b²) for a Gaussian, l1 (|w| + |b|) for a Laplace.
struct WeightPrior {
  double l2 = 0;
  double l1 = 0;

  double penalty(const Neuron& neuron) const;
};

/// The peak of likelihood × prior. Empty if there is none: with a flat prior and people that one
/// height separates, a steeper neuron is always more likely.
std::optional<Neuron> most_probable_neuron(People people, WeightPrior prior = {});

/// Whether the likelihood's 95% confidence region holds a neuron. If the people are iid, it holds
/// the true one for about 95% of samples.
bool is_plausible(const Neuron& neuron, People people);

}  // namespace posterior
