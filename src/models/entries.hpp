// The entry of each kind of model. catalog/models.cpp lists them.
#pragma once

#include "engine/kinds.hpp"

namespace posterior {

const ModelKind& bernoulli_nb_model();
const ModelKind& multinomial_nb_model();
const ModelKind& naive_bayes_model();
const ModelKind& lda_model();
const ModelKind& qda_model();
const ModelKind& logistic_model();
const ModelKind& softmax_model();
const ModelKind& hinge_model();
const ModelKind& perceptron_model();
const ModelKind& least_squares_model();
const ModelKind& bayes_logistic_model();
const ModelKind& knn_model();

}  // namespace posterior
