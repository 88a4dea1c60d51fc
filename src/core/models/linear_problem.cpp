#include "core/models/linear_problem.hpp"

#include <limits>

#include "core/data/collinearity.hpp"
#include "core/data/scatter.hpp"
#include "core/error.hpp"
#include "core/math/rotation.hpp"
#include "core/models/against_the_rest.hpp"

namespace posterior {
namespace {

constexpr Index kMostWeightsInTrail = 100;

LinearCost cost_of(const LinearOptions& options) {
  return {options.loss, options.l2, options.l1, options.summed};
}

/// The path keeps every step up to 1,000, every 100th up to 10,000, and so on.
std::int64_t path_stride(std::int64_t step) {
  std::int64_t stride = 1;
  for (std::int64_t reach = 1000; step > reach; reach *= 10) stride = reach / 10;
  return stride;
}

/// Adds centre·W to the intercepts.
Vector shifted(Vector w, const RowVector& centre) {
  if (centre.size() == 0) return w;
  Eigen::Map<Matrix> W(w.data(), centre.size() + 1, w.size() / (centre.size() + 1));
  const RowVector shift = centre.lazyProduct(W.topRows(centre.size()));
  W.row(centre.size()) += shift;
  return w;
}

}  // namespace

LinearProblem::LinearProblem(const Dataset& train, const LinearOptions& options, bool about_mean)
    : train_(train),
      options_(options),
      centred_train_{train.x, train.y, train.classes},
      centred_objective_(centred_train_, cost_of(options)),
      stated_objective_(train, cost_of(options)) {
  if (about_mean) centre_columns();
  const Index count = stated_objective_.weight_count();
  if (!options.start.empty() && std::ssize(options.start) != count) {
    throw InputError(Message{mention("start"), " has ", std::to_string(options.start.size()),
                             " values, but the model has ", std::to_string(count),
                             " weights, counting intercepts."},
                     "start");
  }
  if (count <= kMostWeightsInTrail) path_.push_back(now_ = start());
}

void LinearProblem::centre_columns() {
  centre_ = moments_of(train_.x, spread_rows(train_.size(), kRowsForMean)).mean;
  centred_train_.x = train_.x.scaled(centre_, RowVector::Ones(centre_.size()));
}

Job<Vector> LinearProblem::condition_columns(Vector w) {
  std::vector<Vector*> points = {&w, &before_, &now_};
  for (Vector& point : path_) points.push_back(&point);
  std::erase_if(points, [](const Vector* point) { return point->size() == 0; });
  for (Vector* point : points) *point = shifted(std::move(*point), -centre_);
  if (centre_.size() == 0) centre_columns();
  co_await whiten_columns();
  for (Vector* point : points) *point = centred(std::move(*point));
  co_return w;
}

Job<> LinearProblem::whiten_columns() {
  const Features x = centred_train_.x;
  // An L1 penalty is tied to the columns as they are.
  if (options_.l1 > 0 || x.rows() <= x.columns()) co_return {};
  const double ridge = options_.l2 / (options_.summed ? train_.size() : 1);
  Whitening whitening = co_await find_whitening(train_.x, ridge);
  if (whitening.least_residual_share > 0.01) co_return {};

  T_ = std::move(whitening.T);
  Matrix Z(x.rows(), x.columns());
  const std::vector<int> rows = all_rows(x.rows());
  for (const Block& block : blocks_of(rows, rows_for(T_.size()))) {
    const Matrix whitened = Batch(x, block.rows).times(T_);
    Z.middleRows(block.rows[0], whitened.rows()) = whitened;
    co_yield 0;
  }
  centred_train_.x = Features(std::move(Z));
  centred_objective_.penalise_through(T_);
  co_return {};
}

Vector LinearProblem::start() const {
  if (options_.start.empty()) return Vector::Zero(stated_objective_.weight_count());
  return centred(Eigen::Map<const Vector>(options_.start.data(), std::ssize(options_.start)));
}

Vector LinearProblem::centred(Vector w) const {
  w = shifted(std::move(w), centre_);
  if (T_.size() == 0) return w;
  Eigen::Map<Matrix> W(w.data(), T_.rows(), w.size() / (T_.rows() + 1));
  for (Index k = 0; k < W.cols(); ++k) W.col(k) = back_substitute(T_, W.col(k));
  return w;
}

Vector LinearProblem::uncentred(Vector w) const {
  if (T_.size() > 0) {
    Eigen::Map<Matrix> V(w.data(), T_.rows(), w.size() / (T_.rows() + 1));
    V = Matrix(T_ * V);
  }
  w = shifted(std::move(w), -centre_);
  if (centre_.size() == 0 || options_.loss != Loss::softmax) return w;
  // Adding the same to every class's score changes nothing. Gradient steps keep that part at 0, but
  // Newton's leave it to rounding wherever no penalty fixes it.
  Eigen::Map<Matrix> W(w.data(), centre_.size() + 1, train_.class_count());
  for (Index d = unpenalised() ? 0 : W.rows() - 1; d < W.rows(); ++d)
    W.row(d).array() -= W.row(d).mean();
  return w;
}

LinearClassifier LinearProblem::classifier(const Vector& w) const {
  return LinearClassifier(stated_objective_.unpack(uncentred(w)), is_likelihood(options_.loss));
}

Job<double> LinearProblem::value_at(Vector w) const {
  w = uncentred(std::move(w));
  co_return co_await stated_objective_.value(w);
}

void LinearProblem::record(const Vector& w, std::int64_t count) {
  steps_ += count;
  if (path_.empty()) return;
  before_.swap(now_);
  now_ = w;
  if (steps_ % path_stride(steps_) == 0) path_.push_back(w);
}

std::int64_t LinearProblem::steps_to_next_point() const {
  if (path_.empty()) return std::numeric_limits<std::int64_t>::max();
  const std::int64_t stride = path_stride(steps_ + 1);
  return stride - steps_ % stride;
}

Job<Trained> LinearProblem::snapshot(Vector w, Status status, Rows batch) const {
  Trained trained;
  trained.model = model_with_scores(stated_objective_.unpack(uncentred(w)), options_.loss);
  trained.status = status;
  trained.objective = co_await value_at(w);

  const auto as_list = [&](const Vector& weights) {
    const Vector own = uncentred(weights);
    return std::vector<double>(own.begin(), own.end());
  };
  for (const Vector& point : path_) trained.trail.path.push_back(as_list(point));
  if (!path_.empty() && path_.back() != w) trained.trail.path.push_back(as_list(w));
  if (before_.size() > 0) trained.trail.before = as_list(before_);
  trained.trail.batch.assign(batch.begin(), batch.end());

  if (status == Status::diverged) {
    trained.warnings.emplace_back(
        FitWarning::Id::diverged,
        "Training diverged: each step overshot by more than the last. The last finite weights are "
        "kept.");
  }
  co_return trained;
}

}  // namespace posterior
