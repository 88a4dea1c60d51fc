#include "engine/model_run.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "experiment/keys.hpp"

namespace posterior {
namespace {

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Adds the time spent in the job's own slices to `seconds`.
template <class Result>
Job<Result> timed(Job<Result> job, double& seconds) {
  while (true) {
    const Clock::time_point start = Clock::now();
    const bool more = job.step();
    seconds += seconds_since(start);
    if (!more) co_return job.finish();
    co_yield job.progress();
  }
}

/// 1, 2, ..., 100, 110, ..., 1000, 1100, ...: a long run needs few points for its curve.
std::int64_t checkpoint_after(std::int64_t epoch) {
  std::int64_t stride = 1;
  while (epoch >= 100 * stride) stride *= 10;
  return (epoch / stride + 1) * stride;
}

}  // namespace

ModelRun::ModelRun(ModelSpec spec, std::shared_ptr<const Data> data, std::uint32_t seed,
                   Watch watch)
    : spec_(std::move(spec)), data_(std::move(data)), seed_(seed), watch_(watch) {}

std::optional<Clock::time_point> ModelRun::due(std::int64_t limit) const {
  if (pending_ || !fit_) return Clock::time_point();
  if (fit_->status != Status::running || steps_ >= limit) return std::nullopt;
  return limit == kNoLimit ? not_before_ : Clock::time_point();
}

bool ModelRun::step(std::int64_t limit) {
  if (!pending_) {
    pending_ = next_fit(limit);
    if (watch_ == Watch::live) not_before_ = Clock::now() + checkpoint_interval();
  }
  if (pending_->step()) return false;
  Job<std::shared_ptr<const Fit>> finished = std::move(*pending_);
  pending_.reset();
  try {
    fit_ = finished.finish();
  } catch (const InputError& error) {
    fit_ = std::make_shared<Fit>(Fit{{}, spec_, nullptr, error.message(), error.key()});
  }
  return true;
}

std::optional<std::int64_t> ModelRun::next_epoch() const {
  if (!trainer_ || (fit_ && fit_->status != Status::running)) return std::nullopt;
  const std::int64_t epoch_steps = trainer_->schedule().steps_per_epoch;
  return (heading_for() / epoch_steps + 1) * epoch_steps;
}

std::optional<double> ModelRun::progress() const {
  if (fit_ && fit_->status != Status::running) return 1;
  if (!trainer_) return pending_ ? pending_->progress() : 0;
  const std::optional<std::int64_t> total = trainer_->schedule().total_steps;
  if (!total) return std::nullopt;
  return static_cast<double>(steps_) / static_cast<double>(*total);
}

// Epochs are paced so that a run takes about three seconds. A solver on a table is not held back,
// so that dragging a point shows the new optimum at once.
Clock::duration ModelRun::checkpoint_interval() const {
  using std::chrono::milliseconds;
  if (uses_em(spec_)) return milliseconds(data_->image_width > 0 && steps_ < 20 ? 100 : 0);
  if (!spec_.has(model_key::kEpochs)) return {};
  if (spec_[model_key::kOptimizer] == model_key::Optimizer::automatic)
    return milliseconds(data_->image_width > 0 && history_.size() < 100 ? 30 : 0);
  return milliseconds(3000 / std::clamp(spec_[model_key::kEpochs], 30, 400));
}

std::int64_t ModelRun::next_checkpoint() const {
  if (watch_ == Watch::result) return kNoLimit;
  const std::int64_t epoch_steps = trainer_->schedule().steps_per_epoch;
  return checkpoint_after(steps_ / epoch_steps) * epoch_steps;
}

Job<> ModelRun::train_to_target() {
  for (Status status = Status::running; status == Status::running && steps_ < target_; ++steps_) {
    const std::int64_t ahead = trainer_->run_ahead(target_ - steps_ - 1);
    steps_ += ahead;
    status = co_await trainer_->step();
    if (ahead > 0 || steps_ % 32 == 31) co_yield 0;
  }
  co_return {};
}

Job<std::shared_ptr<const Fit>> ModelRun::next_fit(std::int64_t limit) {
  if (!design_) {
    const std::shared_ptr<const Design> bare =
        co_await timed(design_for(spec_, data_), fit_seconds_);
    // A study's refits do without this search.
    const std::vector<std::string> collinear = co_await collinear_warning(*bare);
    const auto design = std::make_shared<Design>(*bare);
    design->warnings.insert(design->warnings.end(), collinear.begin(), collinear.end());
    design_ = design;
    const Clock::time_point start = Clock::now();
    trainer_ = trainer_for(*design_, seed_);
    fit_seconds_ += seconds_since(start);
  }
  const std::int64_t checkpoint = trainer_ ? next_checkpoint() : 0;
  target_ = std::min(checkpoint, limit);

  auto fit = std::make_shared<Fit>();
  Trained& trained = *fit;
  if (trainer_) {
    co_await timed(train_to_target(), fit_seconds_);
    trained = co_await trainer_->snapshot();
  } else {
    trained = co_await timed(fit_in_one_go(*design_), fit_seconds_).worth(0.5);
  }
  const auto judged_on = [&](const Dataset& part) {
    return measure_in_own_units(*fit->model, *design_, part);
  };
  fit->train = co_await judged_on(*design_->train).worth(0.25);
  fit->test = co_await timed(judged_on(*design_->test), fit->test_seconds).worth(0.25);
  if (design_->validation) fit->validation = co_await judged_on(*design_->validation);
  fit->spec = spec_;
  fit->design = design_;
  fit->fit_seconds = fit_seconds_;
  if (!trainer_) co_return fit;

  // The curve ends at the present, but only checkpoints stay on it: pausing leaves no trace.
  const Schedule schedule = trainer_->schedule();
  const double epoch = static_cast<double>(steps_) / static_cast<double>(schedule.steps_per_epoch);
  fit->schedule = schedule;
  fit->steps = steps_;
  fit->history = history_;
  fit->history.push_back(
      {epoch, fit->model->gives_probabilities() ? fit->train.log_loss : fit->objective,
       fit->test.log_loss, fit->test.accuracy, fit->objective, fit->log_likelihood});
  if (steps_ == checkpoint) history_ = fit->history;
  co_return fit;
}

}  // namespace posterior
