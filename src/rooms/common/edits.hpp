#pragma once

#include <string>

#include "experiment/experiment.hpp"

// Changes to an experiment that take more than setting one key.
namespace posterior {

bool is_of_images(const Spec& data);
/// The source has no examples but those that the user paints.
bool is_only_painted(const Spec& data);

/// Keeps the settings that the two kinds have in common.
void change_kind(ModelSpec& model, const std::string& kind);
/// Also forgets whatever in the view and the models belonged to the old data.
void change_source(Experiment& experiment, const Spec& data);
/// The experiment on other data. If its models cannot take that data, it is a new experiment in the
/// data's room. `classes` is 0 if unknown. A study, which takes any data, keeps more of its models.
Experiment with_source(const Experiment& experiment, const Spec& data, std::size_t classes = 0,
                       bool in_study = false);
/// The same as an edit.
inline void switch_source(Experiment& experiment, const Spec& data) {
  experiment = with_source(experiment, data);
}
/// Gives data with no points, or one class, enough to fit to.
void add_starter_points(Experiment& experiment);

}  // namespace posterior
