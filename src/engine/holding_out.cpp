#include "engine/holding_out.hpp"

#include <algorithm>
#include "core/data/splits.hpp"
#include "core/models/em.hpp"
#include "engine/kinds.hpp"
#include "experiment/keys.hpp"

namespace posterior {
namespace {

Part rows_of(const Part& part, const std::vector<int>& rows) {
  Part chosen{part.subset(rows), {}};
  for (std::size_t i = 0; !part.ids.empty() && i < rows.size(); ++i)
    chosen.ids.push_back(part.ids[rows[i]]);
  return chosen;
}

/// Both are held in the same form.
Features one_above_other(const Features& top, const Features& bottom) {
  if (top.bits() != nullptr) {
    BitMatrix bits(top.rows() + bottom.rows(), top.columns());
    for (int n = 0; n < bits.rows(); ++n) {
      std::ranges::copy(n < top.rows() ? top.bits()->row(n) : bottom.bits()->row(n - top.rows()),
                        bits.row(n).begin());
    }
    if (top.repeats() == nullptr) return Features(std::move(bits));
    Repeats repeats = *top.repeats();
    repeats.insert(repeats.end(), bottom.repeats()->begin(), bottom.repeats()->end());
    return {std::move(bits), std::move(repeats)};
  }
  Matrix X(top.rows() + bottom.rows(), top.columns());
  X.topRows(top.rows()) = top.dense(all_rows(top.rows()));
  X.bottomRows(bottom.rows()) = bottom.dense(all_rows(bottom.rows()));
  return Features(std::move(X));
}

}  // namespace

Dataset rows_for_em(const Data& data) {
  const Dataset& labelled_once = data.training_rows();
  Dataset rows = labelled_once;
  if (data.never_labelled.rows() == 0) return rows;
  rows.x = one_above_other(rows.x, data.never_labelled);
  rows.y.resize(rows.x.rows(), kNoLabel);
  return rows;
}

void keep_labels(Data& data, int count, std::uint32_t seed) {
  if (count >= data.train.size()) return;
  std::vector<int> order = classes_in_turn(data.train, Random(seed, 5));
  const std::vector<int> unlabelled = hold_out(order, 0, 1.0 * count / data.train.size()).kept;
  std::ranges::copy(unlabelled, order.begin() + count);
  data.with_unlabelled = rows_of(data.train, order);
  order.resize(count);
  data.train = rows_of(data.train, order);
}

Job<std::shared_ptr<const Data>> load_data(Spec spec, std::uint32_t seed, Assets& assets) {
  std::shared_ptr<const Data> whole =
      co_await source_kind(spec.kind).load(spec, seed, assets).worth(1);
  if (!spec.has(data_key::kLabelled) ||
      (!spec[data_key::kLabelled] && spec[data_key::kValidationFraction] == 0))
    co_return whole;

  auto data = std::make_shared<Data>(*whole);
  data->shown_ends.clear();
  if (const double fraction = spec[data_key::kValidationFraction]; fraction > 0) {
    const std::vector<int> order = stratified_order(whole->train, Random(seed, 6));
    const Split split = hold_out(order, 0, fraction);
    data->validation = rows_of(whole->train, split.held_out);
    data->train = rows_of(whole->train, split.kept);
    if (split.held_out.empty())
      data->warnings.push_back({on_screen_as("validation_fraction", "“Validation fraction”"),
                                " is too small to hold out a single row."});
  }
  if (spec[data_key::kLabelled]) keep_labels(*data, *spec[data_key::kLabelled], seed);
  const auto lacks_class = [](const Dataset& part) {
    const auto piles = part.rows_by_class();
    return std::ranges::count_if(piles, [](const auto& pile) { return pile.empty(); });
  };
  if (lacks_class(data->train) > lacks_class(whole->train)) warn_of_absent_classes(*data);
  data->before_holding_out = std::move(whole);
  co_return data;
}

const std::vector<Parameter>& holding_out_parameters() {
  static const std::vector<Parameter> parameters = {
      {.key = "labelled",
       .label = "Labels kept",
       .help = "Only so many training rows keep their label, spread over the classes. By default "
               "all do.",
       .type = Parameter::Type::integer,
       .max = 1e9,
       .stops = {0, 2, 3, 4, 6, 10, 20, 30, 50, 100, 200, 500, 1000, 2000, 5000},
       .hidden = true,
       .if_null = "all"},
      {.key = "validation_fraction",
       .label = "Validation fraction",
       .help = "The share of the training rows that is held out, to choose settings on.",
       .initial = 0,
       .max = 0.9,
       .stops = {0, 0.1, 0.2, 0.25, 0.3, 0.4, 0.5},
       .advanced = true}};
  return parameters;
}

}  // namespace posterior
