#include "core/data/features.hpp"

#include <algorithm>
#include <bit>
#include <type_traits>

#include "core/kernels/dense.hpp"

namespace posterior {

Features::Features(BitMatrix bits, Repeats repeats)
    : values_(std::make_shared<Values>(std::move(bits))),
      repeats_(std::make_shared<Repeats>(std::move(repeats))) {}

Features::Features(const Features& bits, Matrix numbers)
    : values_(
          std::make_shared<Values>(SideBySide{{bits.values_, bits.bits()}, std::move(numbers)})) {}

int Features::rows() const {
  return std::visit([](const auto& X) { return static_cast<int>(X.rows()); }, values());
}

int Features::columns() const {
  if (const auto* X = std::get_if<BitMatrix>(&values())) return X->columns();
  if (const auto* X = std::get_if<SideBySide>(&values())) return static_cast<int>(X->cols());
  return static_cast<int>(std::get<Matrix>(values()).cols());
}

const BitMatrix* Features::leading_bits() const {
  const auto* both = std::get_if<SideBySide>(&values());
  return both != nullptr ? both->bits.get() : unscaled_bits();
}

RowVector Features::scaled_bit(double bit) const {
  if (!scaled_) return RowVector::Constant(columns(), bit);
  return (bit - centre_.array()) / unit_.array();
}

std::size_t Features::rows_per_slice() const {
  const std::size_t cells = bits() != nullptr ? 1U << 24U : 1U << 18U;
  return std::clamp<std::size_t>(cells / (columns() + 1), 1, kBlockRows);
}

double Features::operator()(int n, int d) const {
  const double x =
      std::visit([&](const auto& X) { return static_cast<double>(X(n, d)); }, values());
  return scaled_ ? (x - centre_(d)) / unit_(d) : x;
}

std::vector<Count> Features::counts(int n) const {
  std::vector<Count> found;
  if (bits() == nullptr) {
    const Matrix x = dense(Rows(&n, 1));
    for (int d = 0; d < x.cols(); ++d) {
      if (x(0, d) != 0) found.push_back({d, x(0, d)});
    }
    return found;
  }
  int first = 0;
  for (const std::uint8_t byte : bits()->row(n)) {
    for (unsigned rest = byte; rest != 0; rest &= rest - 1)
      found.push_back({first + std::countr_zero(rest), 1});
    first += 8;
  }
  if (!repeats_) return found;
  for (const Count& word : (*repeats_)[n])
    *std::ranges::lower_bound(found, word.column, {}, &Count::column) = word;
  return found;
}

RowVector Features::sum(Rows rows) const {
  if (const BitMatrix* X = bits()) return fast::count(*X, rows);
  if (const BitMatrix* X = unscaled_bits())
    return (fast::count(*X, rows) - static_cast<double>(rows.size()) * centre_)
        .cwiseQuotient(unit_);
  RowVector total = RowVector::Zero(columns());
  for (const Block& block : blocks_of(rows, rows_per_slice())) {
    const Matrix ones = Matrix::Ones(std::ssize(block.rows), 1);
    total += Batch(*this, block.rows).transposed_times(ones).transpose();
  }
  return total;
}

Matrix Features::dense(Rows rows) const {
  Matrix chosen(std::ssize(rows), columns());
  std::visit(
      [&](const auto& X) {
        if constexpr (std::is_same_v<decltype(X), const Matrix&>) {
          if (are_consecutive(rows)) {
            std::copy_n(X.row(rows[0]).data(), chosen.size(), chosen.data());
          } else {
            for (Index i = 0; i < chosen.rows(); ++i) chosen.row(i) = X.row(rows[i]);
          }
        } else {
          for (Index i = 0; i < chosen.rows(); ++i) {
            for (int d = 0; d < chosen.cols(); ++d)
              chosen(i, d) = static_cast<double>(X(rows[i], d));
          }
        }
      },
      values());
  if (!scaled_) return chosen;
  chosen.rowwise() -= centre_;
  if ((unit_.array() != 1).any()) chosen.array().rowwise() /= unit_.array();
  return chosen;
}

Features Features::scaled(const RowVector& centre, const RowVector& unit) const {
  Features result = *this;
  result.scaled_ = true;
  result.centre_ = scaled_ ? RowVector(centre_ + centre.cwiseProduct(unit_)) : centre;
  result.unit_ = scaled_ ? RowVector(unit_.cwiseProduct(unit)) : unit;
  return result;
}

Features Features::subset(Rows rows) const {
  const BitMatrix* X = bits();
  if (X == nullptr) return Features(dense(rows));
  BitMatrix chosen(static_cast<int>(rows.size()), columns());
  for (int i = 0; i < chosen.rows(); ++i) std::ranges::copy(X->row(rows[i]), chosen.row(i).begin());
  if (!repeats_) return Features(std::move(chosen));
  Repeats repeats;
  for (const int n : rows) repeats.push_back((*repeats_)[n]);
  return {std::move(chosen), std::move(repeats)};
}

Batch::Batch(const Features& x, Rows rows) {
  const BitMatrix* bits = x.bits();
  if (x.numbers() != nullptr && are_consecutive(rows)) {
    values_ = InPlace{x.numbers(), rows[0], std::ssize(rows)};
  } else if (bits == nullptr) {
    values_ = x.dense(rows);
  } else if (bits->columns() <= fast::InkPatterns::kMostColumns) {
    values_.emplace<fast::InkPatterns>(*bits, rows);
  } else {
    values_.emplace<fast::InkList>(*bits, rows);
  }
}

Batch Batch::for_training(const Features& x, Rows rows) {
  const bool few = x.bits() != nullptr && rows.size() < fast::InkPatterns::kFewestRows;
  return few ? Batch(fast::InkList(*x.bits(), rows)) : Batch(x, rows);
}

MatrixView Batch::numbers() const {
  if (const auto* rows = std::get_if<InPlace>(&values_))
    return rows->X->middleRows(rows->first, rows->count);
  return std::get<Matrix>(values_);
}

Matrix Batch::times(const MatrixView& W) const {
  if (const auto* X = std::get_if<fast::InkList>(&values_)) return fast::times(*X, W);
  if (const auto* X = std::get_if<fast::InkPatterns>(&values_)) return fast::times(*X, W);
  return fast::product(numbers(), W);
}

Matrix Batch::transposed_times(const MatrixView& R) const {
  if (const auto* X = std::get_if<fast::InkList>(&values_)) return fast::transposed_times(*X, R);
  if (const auto* X = std::get_if<fast::InkPatterns>(&values_))
    return fast::transposed_times(*X, R);
  return fast::transposed_product(numbers(), R);
}

}  // namespace posterior
