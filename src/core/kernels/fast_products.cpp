#include "core/kernels/pattern_tables.hpp"

namespace posterior::fast {
namespace {

/// Takes a strip of M at a time, with the narrowest kernel that holds it. The spare lanes of the
/// last strip spill into the next row, so that strip goes first and is written over.
template <class Product, class List>
Matrix in_lanes(const List& X, const MatrixView& M, Index result_rows) {
  const Index K = M.cols();
  FloatMatrix factor(M);
  FloatMatrix result(result_rows, K);
  for (Index first = (K - 1) / kMostLanes * kMostLanes; first >= 0 && K > 0; first -= kMostLanes) {
    const Strip from{factor.data() + first, K};
    const Strip to{result.data() + first, K};
    with_lanes_for(K - first,
                   [&]<class Row>(const Row&, auto) { Product::template run<Row>(X, from, to); });
  }
  Matrix product(result_rows, K);
  result.pass_to({product.data(), static_cast<std::size_t>(product.size())},
                 [](auto& entry, auto value) { entry = value; });
  return product;
}

}  // namespace

Matrix times(const InkList& X, const MatrixView& W) { return in_lanes<Scores>(X, W, X.rows()); }
Matrix times(const InkPatterns& X, const MatrixView& W) { return in_lanes<Scores>(X, W, X.rows()); }

Matrix transposed_times(const InkList& X, const MatrixView& R) {
  return in_lanes<Gradient>(X, R, X.columns());
}

Matrix transposed_times(const InkPatterns& X, const MatrixView& R) {
  return in_lanes<Gradient>(X, R, X.columns());
}

}  // namespace posterior::fast
