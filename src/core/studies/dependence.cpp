#include "core/studies/dependence.hpp"

#include <cmath>
#include "core/data/scaling.hpp"
#include "core/math/random.hpp"

namespace posterior {

// For 0s and 1s, cov(x_d, x_e) = p(both) − p(x_d) p(x_e).
RowVector correlations_with(const Features& x, Rows rows, int d) {
  std::vector<int> inked;
  for (const int n : rows) {
    if (x(n, d) != 0) inked.push_back(n);
  }
  const Moments moments = moments_of(x, rows);
  const RowVector both = x.sum(inked);
  RowVector correlations = RowVector::Zero(x.columns());
  for (Index e = 0; e < correlations.size(); ++e) {
    const double spread = std::sqrt(moments.variance(d) * moments.variance(e));
    if (spread > 0)
      correlations(e) = (both(e) / moments.count(e) - moments.mean(d) * moments.mean(e)) / spread;
  }
  return correlations;
}

// Power iteration: multiplying by Σ again and again turns v towards the widest direction that is at
// right angles to those already found.
Job<Eigenvectors> leading_eigenvectors(const Matrix& sigma, int count) {
  constexpr int kMostPowerSteps = 400;
  Eigenvectors found{Matrix::Zero(count, sigma.cols()), Vector::Zero(count)};
  Random random(1);
  for (int i = 0; i < count; ++i) {
    RowVector v(sigma.cols());
    for (double& entry : v) entry = random.normal();
    for (int iteration = 0; iteration < kMostPowerSteps; ++iteration) {
      RowVector next(v.size());
      for (Index d = 0; d < v.size(); ++d) next(d) = sigma.row(d).dot(v);
      for (int j = 0; j < i; ++j) next -= next.dot(found.vectors.row(j)) * found.vectors.row(j);
      found.values(i) = next.norm();
      next.normalize();
      const double change = (next - v).norm();
      v = next;
      if (change < 1e-5) break;
      co_yield (i + static_cast<double>(iteration) / kMostPowerSteps) / count;
    }
    // The sign is arbitrary. This one keeps the picture from flipping.
    found.vectors.row(i) = v.maxCoeff() >= -v.minCoeff() ? v : RowVector(-v);
  }
  co_return found;
}

}  // namespace posterior
