#pragma once

#include <Eigen/Core>

namespace posterior {

/// Row-major, because a row is an example: data is N × D, weights D × K and scores N × K.
using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Vector = Eigen::VectorXd;
using RowVector = Eigen::RowVectorXd;
using MatrixView = Eigen::Ref<const Matrix>;
using RowView = Eigen::Ref<const RowVector>;
using Eigen::Index;

}  // namespace posterior
