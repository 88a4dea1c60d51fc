// A Gaussian in two dimensions, and its covariance matrix.
#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <string>
#include <utility>

#include "core/math/random.hpp"
#include "core/probability/bivariate_normal.hpp"
#include "engine/elements.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/results.hpp"
#include "experiment/declare.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/probability/tabs.hpp"

namespace posterior {
namespace bivariate_key {
constexpr Key<double> kSd1{"sd_1"};
constexpr Key<double> kSd2{"sd_2"};
constexpr Key<double> kCorrelation{"correlation"};
constexpr Key<int> kPoints{"points"};
}  // namespace bivariate_key

namespace {

BivariateNormal bivariate_of(const Spec& view) {
  return {view[bivariate_key::kSd1], view[bivariate_key::kSd2], view[bivariate_key::kCorrelation]};
}

/// A point in each column. The seed fixes the standard draws, so a slider moves the same points.
Eigen::Matrix2Xd bivariate_sample(const Results& results) {
  const BivariateNormal gaussian = bivariate_of(results.view);
  Random random(results.seed);
  Eigen::Matrix2Xd X(2, results.view[bivariate_key::kPoints]);
  for (auto x : X.colwise()) {
    const double z_1 = random.normal();
    x = gaussian.from_standard(z_1, random.normal());
  }
  return X;
}

Series bivariate_contour(const BivariateNormal& gaussian, double r, Series::Style style) {
  constexpr int kSteps = 96;
  Series contour = series_of("holds " + percent(BivariateNormal::share_within(r), 0), style, 1);
  for (int i = 0; i <= kSteps; ++i) {
    const double angle = 2 * std::numbers::pi * i / kSteps;
    const Eigen::Vector2d x = gaussian.from_standard(r * std::cos(angle), r * std::sin(angle));
    contour.points.push_back({x(0), x(1)});
  }
  return contour;
}

Figure bivariate_plot(const Results& results) {
  const BivariateNormal gaussian = bivariate_of(results.view);
  const Eigen::Matrix2Xd X = bivariate_sample(results);
  Series sample = series_of("sample", Series::Style::points, 0);
  for (const auto x : X.colwise()) sample.points.push_back({x(0), x(1)});
  // The axes hold still, so that a wider Gaussian looks wider.
  Plot plot{.x = {"x₁", -6.5, 6.5},
            .y = {"x₂", -6.5, 6.5},
            .true_to_scale = true,
            .legend = true,
            .probed = true};
  plot.series = {std::move(sample), bivariate_contour(gaussian, 1, Series::Style::line),
                 bivariate_contour(gaussian, 2, Series::Style::dashed_line),
                 bivariate_contour(gaussian, 3, Series::Style::thin_line)};
  plot.read_at = [gaussian](Point at) {
    return Reading{fmt::format("x₁ = {}, x₂ = {}", rounded(at.x), rounded(at.y)),
                   {"density " + rounded(gaussian.f(at.x, at.y))}};
  };
  const char* tilt =
      gaussian.rho > 0   ? "The contours tilt upwards: x₁ and x₂ tend to be large together."
      : gaussian.rho < 0 ? "The contours tilt downwards: when x₁ is large, x₂ tends to be small."
                         : "The contours do not tilt: x₁ says nothing about x₂.";
  return {.title = "A Gaussian in two dimensions",
          .subtitle = "the density is the same all along each contour",
          .summary = fmt::format(
              "{} from a Gaussian with standard deviations {} and {}, and correlation {}. {}",
              counted(X.cols(), "point"), rounded(gaussian.sigma_1), rounded(gaussian.sigma_2),
              rounded(gaussian.rho), tilt),
          .body = std::move(plot),
          .facts = {{"peak", gaussian.f(0, 0)},
                    {"within_1", BivariateNormal::share_within(1)},
                    {"within_2", BivariateNormal::share_within(2)},
                    {"within_3", BivariateNormal::share_within(3)}}};
}

Figure bivariate_covariances(const Results& results) {
  const BivariateNormal gaussian = bivariate_of(results.view);
  const Eigen::Matrix2d sigma = gaussian.covariance();
  const Eigen::Matrix2Xd X = bivariate_sample(results);
  const Eigen::Vector2d mean = X.rowwise().mean();
  // S = (1 / N) Σₙ (xₙ − mean)(xₙ − mean)ᵀ
  Eigen::Matrix2d S = Eigen::Matrix2d::Zero();
  for (const auto x : X.colwise()) S += (x - mean) * (x - mean).transpose();
  S /= static_cast<double>(X.cols());

  Table table{{"Row", "Σ, x₁", "Σ, x₂", "Sample, x₁", "Sample, x₂"}, {}};
  for (const int i : {0, 1}) {
    table.rows.push_back({{i == 0 ? "x₁" : "x₂"},
                          number_cell(sigma(i, 0), 3),
                          number_cell(sigma(i, 1), 3),
                          number_cell(S(i, 0), 3),
                          number_cell(S(i, 1), 3)});
  }
  const std::string summary = fmt::format(
      "The diagonal of Σ holds the variances. The other two entries are the covariance, ρ σ₁ σ₂ = "
      "{} × {} × {} = {}. Averaged over the {}, the covariance is {}.",
      rounded(gaussian.rho), rounded(gaussian.sigma_1), rounded(gaussian.sigma_2),
      rounded(sigma(0, 1)), counted(X.cols(), "point"), rounded(S(0, 1)));
  return {.title = "The covariance matrix Σ",
          .subtitle = "beside its estimate from the sample",
          .summary = summary,
          .body = std::move(table),
          .note = Notice{summary},
          .facts = {{"variance_1", sigma(0, 0)},
                    {"variance_2", sigma(1, 1)},
                    {"covariance", sigma(0, 1)},
                    {"determinant", gaussian.determinant()},
                    {"sample_mean_1", mean(0)},
                    {"sample_mean_2", mean(1)},
                    {"sample_variance_1", S(0, 0)},
                    {"sample_variance_2", S(1, 1)},
                    {"sample_covariance", S(0, 1)},
                    {"sample_correlation", S(0, 1) / std::sqrt(S(0, 0) * S(1, 1))}}};
}

Elements bivariate_controls(const Experiment& /*experiment*/, const Results* /*results*/) {
  using namespace bivariate_key;
  return {element::heading("The Gaussian"),
          element::view_settings(kSd1, kSd2, kCorrelation, kPoints),
          element::redraw("gaussian/again", "Draw a new sample")};
}

TabContent bivariate_content(const Experiment& /*experiment*/, const Results& /*results*/) {
  using namespace element;
  return {{Card{"gaussian_2d", 0, Height(340, 520, 208)}, Card{"covariance_matrix"}},
          {"Two variables that vary together",
           {"Each point is a pair of measurements, x₁ and x₂, such as how far a person's height "
            "and weight are from the average. The points are densest in the middle.",
            "The standard deviations σ₁ and σ₂ set the width and the height of the cloud. The "
            "correlation ρ, between −1 and 1, says how closely the points follow a rising or a "
            "falling line.",
            "The covariance matrix Σ holds the same three facts as a table. A sample gives an "
            "estimate of Σ, which improves as points are added."},
           "Predict the shape of the cloud at a correlation of −0.9, and then set it. Next, halve "
           "σ₁. Which entries of Σ change, and by what factor?"}};
}

Parameter standard_deviation(const Key<double>& key, const std::string& subscript, double initial) {
  Parameter sd = declare::number(
      key, "Standard deviation",
      "The standard deviation of x" + subscript + ": how far it typically is from its mean.",
      initial, 0.1, 2, declare::even_stops(0.1, 2, 19));
  sd.symbol = "σ" + subscript;
  return sd;
}

}  // namespace

Tab gaussian_2d_tab() {
  using namespace bivariate_key;
  Parameter rho = declare::number(kCorrelation, "Correlation",
                                  "Above 0, x₁ and x₂ tend to be large together. Below 0, one "
                                  "tends to be small when the other is large.",
                                  0.6, -0.99, 0.99, declare::even_stops(-0.95, 0.95, 38));
  rho.symbol = "ρ";
  return {
      .name = "gaussian_2d",
      .title = "Two variables",
      .section = "expectation/covariance",
      .parameters = {standard_deviation(kSd1, "₁", 2), standard_deviation(kSd2, "₂", 1), rho,
                     declare::integer(kPoints, "Points",
                                      "How many points are drawn from the Gaussian. A larger "
                                      "sample begins with the same points.",
                                      200, 2, 5000, log_stops(2, 5000))},
      .figures =
          {{"gaussian_2d",
            "A Gaussian with `sd_1`, `sd_2` and `correlation`: three contours, and a sample of "
            "`points`.",
            of_view<bivariate_plot>},
           {"covariance_matrix",
            "Its covariance matrix, beside the sample's, which divides by the number of points.",
            of_view<bivariate_covariances>}},
      .controls = bivariate_controls,
      .content = bivariate_content};
}

}  // namespace posterior
