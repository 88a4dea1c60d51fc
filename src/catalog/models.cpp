#include <vector>

#include "engine/kinds.hpp"
#include "models/entries.hpp"

namespace posterior {

const std::vector<ModelKind>& model_kinds() {
  static const std::vector<ModelKind> kinds = {
      bernoulli_nb_model(), naive_bayes_model(),    lda_model(),
      qda_model(),          logistic_model(),       softmax_model(),
      hinge_model(),        perceptron_model(),     least_squares_model(),
      knn_model(),          bayes_logistic_model(), multinomial_nb_model(),
  };
  return kinds;
}

}  // namespace posterior
