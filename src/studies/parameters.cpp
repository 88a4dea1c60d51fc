#include "experiment/declare.hpp"
#include "studies/replicates.hpp"

namespace posterior {

Parameter replicates_parameter(int initial, const char* label) {
  return declare::integer(
      "replicates", label,
      "How many times it is all done again, each time with a random stream of its own.", initial, 1,
      1e5, log_stops(1, 2000));
}

Parameter varied_parameter(const char* initial) {
  return {.key = "parameter",
          .label = "Key to vary",
          .help =
              "A key of the models, of `features` or of a generator, or `train` for the training "
              "size. A model without it stays as it is.",
          .type = Parameter::Type::text,
          .initial = initial,
          .hidden = true};
}

Parameter values_parameter(const char* help) {
  return {.key = "values",
          .label = "Values to try",
          .help = help,
          .type = Parameter::Type::values,
          .fewest = 1,
          .most = 100,
          .advanced = true,
          .if_null = "the usual, or such as 1, 3, 10"};
}

}  // namespace posterior
