#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/data/dataset.hpp"
#include "core/job.hpp"
#include "core/models/classifier.hpp"
#include "core/models/trainer.hpp"
#include "experiment/value.hpp"

namespace posterior {

struct Design;
struct Fit;

/// A fit in one go, or one that can be watched step by step.
using Fitting = std::variant<Job<Trained>, std::unique_ptr<Trainer>>;

/// Adds keys to the "fitted" object of a model file.
class FittedWriter {
 public:
  virtual ~FittedWriter() = default;

  virtual void matrix(const char* key, const Matrix& M) = 0;
  /// `count` symmetric D × D matrices. As they may be large, `make` is asked for one at a time.
  virtual void symmetric(const char* key, int count, Index D,
                         const std::function<Matrix(int)>& make) = 0;
  virtual void examples(const char* key, const Dataset& rows) = 0;
};

/// What the rest of a model file says of its fit.
struct StoredFit {
  Spec spec;
  std::vector<std::string> classes;
  /// What the model sees, after any basis functions.
  std::vector<Column> features;
  /// The features are pixels or words, held as packed bits.
  bool of_bits = false;

  Index class_count() const { return std::ssize(classes); }
  Index feature_count() const { return std::ssize(features); }
};

/// Reads those keys back. Each function throws InputError if the file is damaged.
class FittedReader {
 public:
  static constexpr double kLargest = 1e300;

  virtual ~FittedReader() = default;

  virtual bool has(const char* key) const = 0;
  virtual Index row_count(const char* key) const = 0;
  virtual Matrix bounded(const char* key, Index rows, Index columns, double least,
                         double most) const = 0;
  /// Matrix k of `count`.
  virtual Matrix symmetric(const char* key, int k, int count, Index D) const = 0;
  virtual Dataset examples(const char* key, const StoredFit& fit) const = 0;

  Matrix matrix(const char* key, Index rows, Index columns) const {
    return bounded(key, rows, columns, -kLargest, kLargest);
  }
  Matrix nonnegative(const char* key, Index rows, Index columns) const {
    return bounded(key, rows, columns, 0, kLargest);
  }
  Matrix probabilities(const char* key, Index rows, Index columns) const {
    // A sum of shares can pass 1 by a rounding error.
    return bounded(key, rows, columns, 0, 1 + 1e-9);
  }
};

/// What the rows and columns of one of Classifier::parameters() stand for.
struct ParameterAxes {
  enum class Layout : std::uint8_t {
    classes,             ///< one row; a single number belongs to the second class
    features,            ///< one row, which all classes share
    class_by_feature,    ///< numeric features; a single row belongs to the second class
    class_by_level,      ///< every level of every text column
    feature_by_feature,  ///< a square for each class, or one that they share
    component_by_class,  ///< of a mixture
  };

  std::string_view parameter;
  Layout layout;
};

/// Lines of a Python script.
struct PythonPart {
  std::string imports;
  /// Functions and classes.
  std::string helpers;
  /// Within a function.
  std::string body;
  /// Why the fit may differ from the lab's.
  std::string caveat;
};

/// What every kind of model must be able to do. Jobs and trainers do not copy their arguments. Data
/// that a kind cannot take, and a fit that scikit-learn cannot make, throw InputError.
class ModelMethods {
 public:
  virtual ~ModelMethods() = default;

  virtual Fitting start_fit(const Design& design, std::uint32_t seed) const = 0;
  /// The file already holds every parameter but the squares. This adds what else `load` needs.
  virtual void save(const Fit& fit, FittedWriter& file) const = 0;
  virtual std::shared_ptr<const Classifier> load(const StoredFit& fit,
                                                 const FittedReader& file) const = 0;
  /// One for each parameter that its fits can have.
  virtual std::vector<ParameterAxes> table_axes() const = 0;
  /// Its body leaves a `model` that is fitted to X and y.
  virtual PythonPart script(const Fit& fit, std::uint32_t seed) const = 0;

  ParameterAxes::Layout layout_of(std::string_view parameter) const;
};

}  // namespace posterior
