#include "core/studies/underflow.hpp"

namespace posterior {

Job<Underflow> count_underflow(const BernoulliNaiveBayes& model, const Features& x) {
  Underflow count;
  const std::vector<int> rows = all_rows(x.rows());
  for (const Block& block : blocks_of(rows, 32)) {
    const Matrix X = x.dense(block.rows);
    const Matrix scores = model.scores(x, block.rows);
    for (Index n = 0; n < X.rows(); ++n) {
      bool all_zero = true;
      for (int k = 0; all_zero && k < scores.cols(); ++k)
        all_zero = plain_product<float>(model, k, X.row(n)) == 0;
      if (all_zero) ++count.all_in_32_bits;
      if (plain_product<double>(model, label_of(scores.row(n)), X.row(n)) == 0)
        ++count.winner_in_64_bits;
    }
    co_yield block.fraction_done;
  }
  co_return count;
}

}  // namespace posterior
