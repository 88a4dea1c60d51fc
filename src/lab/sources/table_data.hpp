#pragma once

#include <cstdint>
#include <optional>

#include "io/table.hpp"
#include "lab/data.hpp"

namespace posterior {

struct TableChoices {
  /// By name or position; null to let the table decide.
  Value label;
  Value columns;
  std::optional<double> threshold;
  double test_fraction = 0;
  std::uint32_t seed = 1;
};

/// Picks the label and the features, and splits the rows. Throws InputError.
Data data_from_table(const TypedTable& table, const TableChoices& choices);

}  // namespace posterior
