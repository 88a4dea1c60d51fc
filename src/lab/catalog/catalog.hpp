#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "core/models/losses.hpp"
#include "core/models/trainer.hpp"
#include "lab/catalog/parameter.hpp"

namespace posterior {

class Assets;
struct Data;
struct Dataset;
struct LinearOptions;

struct ModelKind : Kind {
  bool generative = false;
  /// It takes text columns and missing cells as they are.
  bool takes_any_column = false;
  /// Standardizing would make no difference to it, or no sense.
  bool keeps_units = false;
  /// Of a linear model.
  std::optional<Loss> loss;
  /// A closed-form model has `fit`, and an iterative one has `train`. Both throw InputError for
  /// data that they cannot take, and neither copies its arguments.
  Job<Trained> (*fit)(const Dataset& train, const Spec& spec) = nullptr;
  std::unique_ptr<Trainer> (*train)(const Dataset& train, const Spec& spec,
                                    std::uint32_t seed) = nullptr;
};

struct SourceKind : Kind {
  /// The room that can show its data.
  std::string room;
  /// The files that must be among the assets before `load` starts.
  std::vector<std::string> (*files)(const Spec& spec) = nullptr;
  Job<std::shared_ptr<const Data>> (*load)(Spec spec, std::uint32_t seed, Assets& assets) = nullptr;
};

const std::vector<ModelKind>& model_kinds();
const std::vector<SourceKind>& source_kinds();
/// A room's parameters are the keys of an experiment's `view`.
const std::vector<Kind>& room_kinds();
/// The keys of `features`.
const Kind& features_kind();
const Parameter& seed_parameter();

/// A linear model's spec as its trainer takes it.
LinearOptions linear_options(const Spec& spec, std::uint32_t seed);

/// The name must be in the catalog.
const ModelKind& model_kind(std::string_view name);
const SourceKind& source_kind(std::string_view name);
const Kind& room_kind(std::string_view name);

/// The catalog as Markdown, which is docs/catalog.md.
std::string catalog_reference();

}  // namespace posterior
