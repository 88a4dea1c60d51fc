#include "core/probability/heights.hpp"

namespace posterior {

std::vector<Person> sample_people(int count, Sampling sampling, Random random) {
  // Relatives share most of their deviation, in such a way that each alone is still typical.
  const bool related = sampling == Sampling::families;
  const double shared = related ? 0.9 : 0;
  std::vector<Person> people;
  while (std::ssize(people) < count) {
    const int y = random.below(2);
    const Normal& height = y == 1 ? kHeightWithY : kHeightWithoutY;
    const double family = random.normal();
    for (int i = 0; i < (related ? kFamilySize : 1); ++i) {
      const double z = std::sqrt(shared) * family + std::sqrt(1 - shared) * random.normal();
      people.push_back(
          {height.mu + height.sigma * z + (sampling == Sampling::tall_town ? kTownsExtraHeight : 0),
           y});
    }
  }
  people.resize(count);
  return people;
}

double log_likelihood(const Normal& normal, People people) {
  double sum = 0;
  for (const Person& person : people) sum += normal.log_f(person.x);
  return sum;
}

Normal most_likely_normal(People people) {
  const auto N = static_cast<double>(people.size());
  double mu = 0;
  for (const Person& person : people) mu += person.x / N;
  double variance = 0;
  for (const Person& person : people) variance += (person.x - mu) * (person.x - mu) / N;
  return {mu, std::sqrt(variance)};
}

}  // namespace posterior
