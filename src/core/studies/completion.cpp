#include "core/studies/completion.hpp"

namespace posterior {

std::vector<std::optional<Completion>> complete(const BernoulliNaiveBayes& model, const Features& x,
                                                Rows rows, const std::vector<int>& hidden) {
  const Matrix scores = model.marginal(hidden).scores(x, rows);
  const Matrix X = x.dense(rows);
  std::vector<std::optional<Completion>> completions(rows.size());
  for (Index n = 0; n < X.rows(); ++n) {
    const std::optional<RowVector> p = posterior_of(scores.row(n));
    if (!p) continue;
    Completion& completion = completions[n].emplace(Completion{*p, X.row(n)});
    for (const int d : hidden) completion.filled(d) = p->dot(model.theta().col(d));
  }
  return completions;
}

}  // namespace posterior
