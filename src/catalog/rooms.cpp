#include "engine/figure_kinds.hpp"
#include "rooms/common/evaluation.hpp"
#include "rooms/common/folds.hpp"
#include "rooms/common/missing_labels.hpp"
#include "rooms/common/new_rows.hpp"
#include "rooms/common/room_entries.hpp"

namespace posterior {

const std::vector<RoomKind>& room_kinds() {
  static const std::vector<RoomKind> kinds = {digits_room(), boundaries_room(), likelihood_room(),
                                              variance_room(), probability_room()};
  return kinds;
}

std::vector<FigureKind> shared_figures() {
  return {
      {"loss", "One model's training and test log loss against the epoch.", at_once<loss_curves>},
      {"em", "One model's log-likelihood, with and without the log prior, at each pass of EM.",
       at_once<em_objective>},
      {"em_accuracy", "Its test accuracy at each pass, beside that of the other models.",
       at_once<em_accuracy>, FigureKind::Follows::every_model},
      {"new_rows", "One model's answer to each row of the file to predict.", new_row_answers,
       FigureKind::Follows::model},
      folds_figure()};
}

}  // namespace posterior
