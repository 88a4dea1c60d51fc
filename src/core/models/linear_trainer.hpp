#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/data/dataset.hpp"
#include "core/models/losses.hpp"
#include "core/models/trainer.hpp"

namespace posterior {

enum class Method : std::uint8_t {
  automatic,
  gradient_descent,
  stochastic_gradient_descent,
  newton
};

struct LinearOptions {
  // See LinearCost.
  Loss loss = Loss::softmax;
  double l2 = 0;
  double l1 = 0;
  bool summed = false;

  Method method = Method::automatic;
  double rate = 0.1;
  int epochs = 30;
  int batch = 128;
  /// Stop once no weight changes by more than this in an epoch.
  std::optional<double> tolerance;
  /// The rows of W, and then b. Empty for all 0.
  std::vector<double> start;
  std::uint32_t seed = 1;
};

/// Trains a linear classifier. `train` must outlive the trainer. Throws InputError if the options
/// do not go together.
std::unique_ptr<Trainer> train_linear(const Dataset& train, const LinearOptions& options);

}  // namespace posterior
