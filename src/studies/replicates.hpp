#pragma once

#include <map>
#include <span>
#include "core/job.hpp"
#include "core/math/random.hpp"
#include "core/studies/decomposition.hpp"
#include "engine/data.hpp"
#include "engine/results.hpp"
#include "engine/study.hpp"
#include "experiment/parameter.hpp"

namespace posterior {

// What the studies share.

/// A replicate's streams are the same at every setting, so that settings differ by less noise.
Random training_stream(std::uint32_t seed, int replicate);
Random label_stream(std::uint32_t seed, int replicate);

/// The experiment with one key changed.
struct Setting {
  std::shared_ptr<const Data> data;
  std::vector<ModelSpec> models;
  /// Of a training set.
  int size = 0;
};

/// With no key changed.
Setting plain_setting(const StudyInputs& inputs);

/// The keys that can be varied: of the models, their basis functions and a generator, and `train`.
std::vector<Parameter> variable_parameters(const Spec& source,
                                           const std::vector<ModelSpec>& models);

/// The analysis's `values`, checked; or if it has none, some of the parameter's usual ones.
Value::List values_for(const Parameter& parameter, const Value& given);

/// A setting for each value of `key`. Writes the key and its values into the findings.
std::vector<Setting> vary(const StudyInputs& inputs, const std::string& key, Findings& findings);

/// Findings with nothing found yet.
Findings empty_findings(const StudyInputs& inputs);

/// The setting's data with other training rows, and as few of their labels as it had.
std::shared_ptr<const Data> with_training_set(const Setting& setting, Dataset train,
                                              std::uint32_t seed);

/// Trains a model to the end, and measures nothing. A failure is in the fit, and is not thrown.
Job<std::shared_ptr<const Fit>> refit(ModelSpec spec, std::shared_ptr<const Data> data,
                                      std::uint32_t seed);
/// With its failure, or with whether it settled.
Outcome outcome_of(const Fit& fit);

/// Averaged over the points. `truth` and `noise` are empty if they are not known.
Terms terms_of(const Decomposition& gathered, const Vector& truth, const Vector& noise);

/// Counts the refits that went wrong, to say so once.
class Mishaps {
 public:
  void note(std::size_t model, const Outcome& outcome);
  void add_warnings(Findings& findings) const;

 private:
  struct Tally {
    int fits = 0;
    int failed = 0;
    int unsettled = 0;
    Message reason;
  };
  std::map<std::size_t, Tally> tallies_;
};

/// Of messages, takes the words that only `held_out` has out of both parts of a fold. A vocabulary
/// is learnt too, and naive Bayes would else count such a word for the class with less text.
Job<> keep_training_words(const Data& data, std::span<const ModelSpec> models, Dataset& train,
                          Dataset& held_out);

// The keys that several analyses share.
Parameter replicates_parameter(int initial, const char* label = "Training sets");
Parameter varied_parameter(const char* initial);
Parameter values_parameter(const char* help = "The values to try, if not the usual ones.");

}  // namespace posterior
