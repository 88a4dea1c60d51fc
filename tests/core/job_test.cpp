#include "core/job.hpp"

#include "core/error.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

Job<int> count_to(int last, int& work) {
  for (int i = 1; i <= last; ++i) {
    ++work;
    co_yield static_cast<double>(i) / last;
  }
  co_return last;
}

Job<int> count_twice(int& work) {
  const int first = co_await count_to(2, work).worth(0.2);
  const int second = co_await count_to(4, work).worth(0.8);
  co_return first + second;
}

Job<int> refuse_later() {
  co_yield 0.5;
  throw InputError("no good");
}

Job<int> hold_and_call(std::shared_ptr<int> held, Job<int> inner) {
  const int result = co_await inner;
  co_return result + *held;
}

}  // namespace

TEST_CASE("a job does one slice a step, and its progress adds up over its parts") {
  int work = 0;
  Job<int> job = count_twice(work);
  CHECK(work == 0);
  for (const double expected : {0.1, 0.2, 0.4, 0.6, 0.8, 1.0}) {
    const int before = work;
    REQUIRE(job.step());
    CHECK(work == before + 1);
    CHECK_THAT(job.progress(), WithinAbs(expected, 1e-12));
  }
  CHECK_FALSE(job.step());
  CHECK(job.finish() == 6);
}

TEST_CASE("destroying a job cancels it and frees what it held") {
  int work = 0;
  const auto held = std::make_shared<int>(1);
  {
    Job<int> job = hold_and_call(held, hold_and_call(held, count_to(100, work)));
    job.step();
    CHECK(held.use_count() == 3);
  }
  CHECK(held.use_count() == 1);
  CHECK(work == 1);
}

TEST_CASE("what a nested job throws reaches the owner") {
  CHECK_THROWS_WITH(hold_and_call(std::make_shared<int>(), refuse_later()).finish(), "no good");
}

}  // namespace posterior::testing
