#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/dataset.hpp"
#include "core/studies/decisions.hpp"
#include "engine/results.hpp"

namespace posterior {

inline constexpr int kModelFileVersion = 2;
inline constexpr const char* kModelFileFormat = "posterior-model";

/// A fitted model, with all that it takes to answer for rows that it has not seen.
struct SavedModel {
  /// Only its spec, its model and its design's basis are sure to be set.
  std::shared_ptr<const Fit> fit;
  std::vector<std::string> classes;
  std::string label;
  /// Of a table, or the words of messages. Empty for images.
  std::vector<Column> columns;
  bool of_messages = false;
  int image_width = 0;
  int image_height = 0;
  /// Files of its images have them column by column.
  bool transposed = false;
  /// Numbers from this up become 1, and the rest 0.
  std::optional<double> threshold;
  /// That of the view that it came from. A model file has none, and gives the likeliest class.
  std::optional<DecisionRule> rule;
  /// The condition that made the label, if one did. It gives new rows their true class.
  std::string label_rule;
  /// As in Data.
  int letters = 0;

  int width() const {
    return image_width > 0 ? image_width * image_height : static_cast<int>(columns.size());
  }
};

/// `data` is the spec that the results came from. Throws InputError if the model was not fitted.
SavedModel saved_model(const Results& results, std::size_t model, const Spec& data);

/// `results` are those that the model came from.
std::string write_model_file(const SavedModel& model, const Results& results);
/// Throws InputError, naming the key.
SavedModel read_model_file(std::string_view text);

/// Two hexadecimal digits for every eight bits, the lowest bit first.
std::string hex_of_bits(const BitMatrix& bits, int row);

}  // namespace posterior
