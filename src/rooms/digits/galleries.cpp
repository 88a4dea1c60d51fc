#include "rooms/digits/galleries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "engine/design.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

bool is_unlabelled(const Data& data, const Part& part, int n) {
  return &part == &data.with_unlabelled && n >= data.train.size();
}

}  // namespace

Image ink_image(const Data& data, const RowView& values, std::string caption) {
  Image image{
      .width = data.image_width, .height = data.image_height, .caption = std::move(caption)};
  for (const double value : values) image.values.push_back(static_cast<float>(value));
  return image;
}

Image signed_image(const Data& data, const RowView& values, std::string caption, double limit) {
  Image image = ink_image(data, values, std::move(caption));
  image.scale = Image::Scale::weights;
  if (limit == 0) limit = kFullColourAt * values.cwiseAbs().maxCoeff();
  image.limit = limit > 0 ? static_cast<float>(limit) : 1;
  return image;
}

Image example_image(const Data& data, const Part& part, int n) {
  Image image = ink_image(data, part.x.dense(Rows(&n, 1)).row(0));
  image.caption = is_unlabelled(data, part, n) ? "?" : part.classes[part.y[n]];
  image.id = part.ids[n];
  return image;
}

Reading read_example(const Results& results, const Part& part, int n) {
  Reading reading;
  reading.title = fmt::format(
      "{} image {}, {}", &part == &results.data->test ? "Test" : "Training", exact(part.ids[n]),
      is_unlabelled(*results.data, part, n) ? "with no label"
                                            : "labelled " + part.classes[part.y[n]]);
  reading.image = example_image(*results.data, part, n);
  for (std::size_t i = 0; i < results.fits.size(); ++i) {
    if (!results.fits[i]->model) continue;
    const Matrix scores = scores_of(*results.fits[i], part.x, Rows(&n, 1));
    const std::optional<RowVector> p = posterior_of(scores.row(0));
    const int k = label_of(scores.row(0));
    std::string answer = p ? "says " + part.classes[k] : "rules out every class";
    if (p && results.fits[i]->model->gives_probabilities())
      answer += " (" + probability((*p)(k)) + ")";
    reading.lines.push_back(results.model_name(i) + " " + answer);
  }
  return reading;
}

Gallery gallery_page(const Results& results, const Part& part, Rows rows, int page, int page_size) {
  const auto count = static_cast<int>(rows.size());
  Gallery gallery;
  gallery.pages = (count + page_size - 1) / page_size;
  gallery.page = std::min(page, gallery.pages - 1);
  const int first = gallery.page * page_size;
  const std::vector<int> shown(rows.begin() + first,
                               rows.begin() + std::min(first + page_size, count));
  for (const int n : shown) gallery.images.push_back(example_image(*results.data, part, n));
  // The copy of the results keeps `part` alive.
  gallery.read_image = [results, &part, shown](std::size_t i) {
    return read_example(results, part, shown[i]);
  };
  return gallery;
}

}  // namespace posterior
