#pragma once

namespace posterior {

/// A test for a disease.
struct Screening {
  /// P(ill)
  double prevalence = 0;
  /// P(+ | ill)
  double sensitivity = 0;
  /// P(− | well)
  double specificity = 0;

  double ill_and_positive() const { return sensitivity * prevalence; }
  double well_and_positive() const { return (1 - specificity) * (1 - prevalence); }
  double positive() const { return ill_and_positive() + well_and_positive(); }
  /// P(ill | +) = P(+ | ill) P(ill) / P(+)
  double posterior() const { return ill_and_positive() / positive(); }
  /// The same test again, if its mistakes are independent: the posterior becomes the prior.
  Screening after_a_positive() const { return {posterior(), sensitivity, specificity}; }
};

}  // namespace posterior
