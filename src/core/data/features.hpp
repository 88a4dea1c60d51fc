#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "core/kernels/fast.hpp"
#include "core/math/bit_matrix.hpp"
#include "core/math/matrix.hpp"
#include "core/math/rows.hpp"

namespace posterior {

/// How often an example has something, such as a word.
struct Count {
  int column;
  double times;
};

/// For each message, the words that it has more than once.
using Repeats = std::vector<std::vector<Count>>;

/// The matrix X with a row xₙ for each example, held as packed bits, as doubles or as both.
/// Models reach it through sum() and Batch, so each is written once for every form.
class Features {
 public:
  Features() = default;
  explicit Features(BitMatrix bits) : values_(std::make_shared<Values>(std::move(bits))) {}
  explicit Features(Matrix numbers) : values_(std::make_shared<Values>(std::move(numbers))) {}
  /// Of messages. They read as their bits everywhere but in counts().
  Features(BitMatrix bits, Repeats repeats);
  /// The columns of `bits`, which must be packed, and then those of `numbers`.
  Features(const Features& bits, Matrix numbers);

  int rows() const;
  int columns() const;
  /// Null unless the features are packed.
  const BitMatrix* bits() const { return scaled_ ? nullptr : unscaled_bits(); }
  /// The same, but also if they are scaled. Column d then holds scaled_bit(0)(d) or
  /// scaled_bit(1)(d).
  const BitMatrix* unscaled_bits() const { return std::get_if<BitMatrix>(&values()); }
  /// The same, but also if further columns hold numbers.
  const BitMatrix* leading_bits() const;
  /// Null unless the features are held as doubles, just as they are read.
  const Matrix* numbers() const { return scaled_ ? nullptr : std::get_if<Matrix>(&values()); }
  RowVector scaled_bit(double bit) const;
  /// How many rows can be gone through in a few milliseconds.
  std::size_t rows_per_slice() const;

  double operator()(int n, int d) const;
  /// The entries of row n that are not 0, in order, with a repeated word as often as it occurs.
  std::vector<Count> counts(int n) const;
  /// Null unless these are the bits of messages.
  const Repeats* repeats() const { return scaled_ ? nullptr : repeats_.get(); }
  /// Σₙ xₙ
  RowVector sum(Rows rows) const;
  Matrix dense(Rows rows) const;
  /// Those rows, in the same form.
  Features subset(Rows rows) const;
  /// (x − centre) / unit, worked out as rows are read, so that X is not held twice.
  Features scaled(const RowVector& centre, const RowVector& unit) const;

 private:
  struct SideBySide {
    std::shared_ptr<const BitMatrix> bits;
    Matrix numbers;

    Index rows() const { return numbers.rows(); }
    Index cols() const { return bits->columns() + numbers.cols(); }
    double operator()(int n, int d) const {
      const int left = bits->columns();
      return d < left ? static_cast<double>((*bits)(n, d)) : numbers(n, d - left);
    }
  };
  using Values = std::variant<BitMatrix, Matrix, SideBySide>;

  const Values& values() const {
    static const Values none;
    return values_ ? *values_ : none;
  }

  /// Copies share them.
  std::shared_ptr<const Values> values_;
  std::shared_ptr<const Repeats> repeats_;
  bool scaled_ = false;
  RowVector centre_;
  RowVector unit_;
};

/// Some rows of X, made ready for products. X must outlive it.
class Batch {
 public:
  /// A row's scores are the same in any batch, to the last bit.
  Batch(const Features& x, Rows rows);
  /// Faster for a few rows, but a row's last bits then depend on the batch.
  static Batch for_training(const Features& x, Rows rows);

  /// Null unless the rows are held as patterns of ink.
  const fast::InkPatterns* patterns() const { return std::get_if<fast::InkPatterns>(&values_); }

  /// The rows themselves, unless they are packed.
  MatrixView numbers() const;

  /// X W, where W has a row for each feature.
  Matrix times(const MatrixView& W) const;
  /// Xᵀ R, where R has a row for each example.
  Matrix transposed_times(const MatrixView& R) const;

 private:
  explicit Batch(fast::InkList ink) : values_(std::move(ink)) {}

  /// Consecutive rows of doubles need no copy.
  struct InPlace {
    const Matrix* X;
    Index first;
    Index count;
  };

  std::variant<Matrix, InPlace, fast::InkList, fast::InkPatterns> values_;
};

}  // namespace posterior
