#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace posterior {

/// The result of a job that is run only for its effect.
struct Done {};

namespace detail {

/// One call in a job's chain of calls.
struct JobFrame {
  std::coroutine_handle<> handle;
  JobFrame* callee = nullptr;
  double fraction = 0;  // of this frame's own work
  double share = 0;     // of the caller's work that this frame stands for
  std::exception_ptr failure;

  /// Runs up to the next co_yield at any depth. True when this frame has returned.
  bool advance() {
    do {
      if (callee != nullptr) {
        if (!callee->advance()) return false;
        fraction += std::exchange(callee, nullptr)->share;
      }
      handle.resume();
    } while (callee != nullptr);
    return handle.done();
  }

  double progress() const {
    return fraction + (callee != nullptr ? callee->share * callee->progress() : 0);
  }

  // The coroutine protocol: start lazily, keep the result, pause at each co_yield.
  static std::suspend_always initial_suspend() noexcept { return {}; }
  static std::suspend_always final_suspend() noexcept { return {}; }
  void unhandled_exception() { failure = std::current_exception(); }
  std::suspend_always yield_value(double fraction_done) {
    fraction = fraction_done;
    return {};
  }
};

}  // namespace detail

/// Long work, written as a plain loop and run a slice at a time.
///
/// Inside a job, `co_yield fraction_done` ends a slice and `co_await other_job` is a call. The
/// owner calls step() as often as it likes, and cancels by destroying the job. Time never enters,
/// so any slicing gives the same result. A job starts at its first step: whatever it takes by
/// reference must outlive it.
template <class Result = Done>
class [[nodiscard]] Job {
 public:
  struct promise_type : detail::JobFrame {
    std::optional<Result> result;

    Job get_return_object() {
      handle = std::coroutine_handle<promise_type>::from_promise(*this);
      return Job(this);
    }
    void return_value(Result value) { result.emplace(std::move(value)); }
  };

  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  Job(Job&& other) noexcept : frame_(std::exchange(other.frame_, nullptr)) {}
  Job& operator=(Job&& other) noexcept {
    std::swap(frame_, other.frame_);
    return *this;
  }
  ~Job() {
    if (frame_ != nullptr) frame_->handle.destroy();
  }

  /// Runs one slice. True while there is more to do.
  bool step() { return !done() && !frame_->advance(); }
  bool done() const { return frame_->handle.done(); }
  double progress() const { return done() ? 1 : frame_->progress(); }

  /// Runs whatever is left, and hands over the result or throws what the job threw.
  Result finish() {
    while (step()) {
    }
    if (frame_->failure) std::rethrow_exception(frame_->failure);
    return std::move(*frame_->result);
  }

  /// Counts this job as `share` of its caller's progress: `co_await part().worth(0.5)`.
  Job worth(double share) && {
    frame_->share = share;
    return std::move(*this);
  }

  static bool await_ready() { return false; }
  template <class Caller>
  void await_suspend(std::coroutine_handle<Caller> caller) {
    caller.promise().callee = frame_;
  }
  Result await_resume() { return finish(); }

 private:
  explicit Job(promise_type* frame) : frame_(frame) {}

  promise_type* frame_;
};

}  // namespace posterior
