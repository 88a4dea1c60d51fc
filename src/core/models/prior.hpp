#pragma once

#include <cstdint>

#include "core/data/dataset.hpp"

namespace posterior {

enum class PriorRule : std::uint8_t { empirical, uniform };

/// p(y = k): the share Nₖ / N of the training labels, which is the MLE, or 1 / K.
inline RowVector class_prior(const Dataset& train, PriorRule rule) {
  const int K = train.class_count();
  if (rule == PriorRule::uniform) return RowVector::Constant(K, 1.0 / K);
  return train.class_sizes() / train.size();
}

}  // namespace posterior
