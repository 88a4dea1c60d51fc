#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/models/em.hpp"
#include "core/models/gaussian_options.hpp"
#include "engine/kinds.hpp"
#include "engine/model_methods.hpp"

namespace posterior {

/// What a model of p(x | y) p(y) must say for itself. The prior p(y), the loop of EM and mixtures
/// without labels are the same for all, and are dealt with here.
class GenerativeMethods : public ModelMethods {
 public:
  Fitting start_fit(const Design& design, std::uint32_t seed) const final;
  void save(const Fit& fit, FittedWriter& file) const final;
  std::shared_ptr<const Classifier> load(const StoredFit& fit,
                                         const FittedReader& file) const final;
  std::vector<ParameterAxes> table_axes() const final;
  PythonPart script(const Fit& fit, std::uint32_t seed) const final;

 protected:
  /// To rows that all have labels.
  virtual Job<Trained> fit_classes(const Dataset& train, const Spec& spec) const = 0;
  /// EM's M step: the fit to rows that belong to each class only in part.
  virtual MStep m_step(const Dataset& rows, const Spec& spec) const = 0;
  /// `model` is one that this kind has fitted. In a mixture its classes are the components.
  virtual void save_classes(const Generative& model, FittedWriter& file) const = 0;
  /// With a class for each entry of `prior`.
  virtual std::shared_ptr<const Generative> load_classes(RowVector prior, const StoredFit& fit,
                                                         const FittedReader& file) const = 0;
  /// Of every parameter but "prior".
  virtual std::vector<ParameterAxes> class_axes() const = 0;
  /// `prior` is a list in Python, or None for the classes' shares of the data.
  virtual PythonPart class_script(const Fit& fit, const std::string& prior) const = 0;
};

/// The entry, with EM's parameters after its own. Those must include the two of the prior.
ModelKind generative_kind(Kind kind, ModelKind::Takes takes,
                          std::shared_ptr<const GenerativeMethods> methods);

Parameter prior_parameter();
Parameter priors_parameter();
Parameter alpha_parameter();
Parameter ridge_parameter();
Parameter divisor_parameter();

/// p(y), as the spec asks for it. Throws InputError.
RowVector prior_of(const Dataset& train, const Spec& spec);
/// Of a spec with a ridge and a divisor.
GaussianOptions gaussian_options(const Spec& spec);
/// The ridge of such a spec. Throws InputError if EM cannot use its divisor.
double ridge_for_em(const Spec& spec);

template <class Model>
Trained trained_from(Fitted<Model> fitted) {
  return {.model = std::make_shared<Model>(std::move(fitted.model)),
          .warnings = std::move(fitted.warnings)};
}

}  // namespace posterior
