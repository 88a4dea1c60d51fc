#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>

#include "core/error.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/limits.hpp"
#include "io/names.hpp"
#include "io/row_source.hpp"
#include "io/unicode.hpp"
#include "sources/images/image_files.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/table_columns.hpp"

namespace posterior {
namespace {

/// What the columns of the table are.
struct ImageColumns {
  std::vector<std::string> names;
  std::optional<int> label;
  /// In the order of the upright image's pixels.
  std::vector<int> pixels;
};

/// Without a telling name or text, it is the first or the last: a corner pixel is nearly always 0.
int likely_image_label(const Grid& grid, bool header, const std::vector<std::string>& names,
                       const std::vector<int>& columns) {
  const auto rows_where = [&](int c, bool (*holds)(const std::string&)) {
    return std::count_if(grid.rows.begin() + (header ? 1 : 0), grid.rows.end(),
                         [&](const auto& row) { return holds(row[c]); });
  };
  if (grid.arff) return columns.back();
  for (const int c : columns) {
    if (names_label(names[c])) return c;
  }
  for (const int c : {columns.front(), columns.back()}) {
    if (rows_where(c, [](const std::string& cell) { return kind_of(cell) == CellKind::word; }) > 0)
      return c;
  }
  const auto is_zero = +[](const std::string& cell) { return number_in(cell, false) == 0; };
  return rows_where(columns.front(), is_zero) <= rows_where(columns.back(), is_zero)
             ? columns.front()
             : columns.back();
}

int width_of_images(int pixels, const Value& given) {
  const int width =
      given.is_null() ? static_cast<int>(std::lround(std::sqrt(pixels))) : given.integer();
  const bool fits = pixels > 0 && (given.is_null() ? width * width == pixels : pixels % width == 0);
  if (fits && pixels <= kMostImagePixels) return width;
  const Message fault = pixels > kMostImagePixels ? "is more than 65,536. Scale the images down"
                        : given.is_null() ? Message{"is no square. Set ", mention("data.width")}
                                          : Message{mention("data.width"), " does not divide"};
  throw InputError(Message{"its rows have ", counted(pixels, "pixel"), ", which ", fault, "."});
}

ImageColumns lay_out_images(const Grid& grid, bool header, const Spec& spec,
                            const LabelledImages* train, LabelledImages& images) {
  ImageColumns columns{column_names(grid, header)};
  std::vector<int> stored;
  for (int c = 0; c < std::ssize(columns.names); ++c) {
    if (!names_id(columns.names[c])) stored.push_back(c);
  }
  if (stored.empty())
    throw InputError(Message{"it has no columns but ids. Check ", mention("data.header"), "."});
  if (train == nullptr || std::ssize(stored) != train->pixels.columns()) {
    const bool like_train = train != nullptr && train->label_column &&
                            *train->label_column < grid.filled_width && !header;
    columns.label = like_train ? *train->label_column
                    : !spec[data_key::kLabel].is_null()
                        ? find_column(columns.names, spec[data_key::kLabel], mention("data.label"))
                        : likely_image_label(grid, header, columns.names, stored);
    std::erase(stored, *columns.label);
  }
  const auto count = static_cast<int>(stored.size());
  images.width = width_of_images(count, spec["width"]);
  images.height = count / images.width;
  for (int d = 0; d < count; ++d)
    columns.pixels.push_back(
        stored[images.transposed ? d % images.width * images.height + d / images.width : d]);
  return columns;
}

[[noreturn]] void refuse_image_cell(int line, std::string_view cell, const std::string& column,
                                    const char* wanted) {
  throw InputError(Message{
      fmt::format("line {} has {} in the column {}, where {} belongs. Correct it, or check ", line,
                  cell.empty() ? "nothing" : in_quotes(cell), in_quotes(column), wanted),
      mention("data.label"), " and ", mention("data.header"), "."});
}

/// Sets the bits of `image`, which has one row.
void read_image_row(const Cells& cells, int line, const ImageColumns& columns, double threshold,
                    bool decimal_comma, BitMatrix& image, LabelledImages& images) {
  for (int d = 0; d < image.columns(); ++d) {
    const int c = columns.pixels[d];
    const std::optional<double> grey = number_in(cells[c], decimal_comma);
    if (!grey) refuse_image_cell(line, cells[c], columns.names[c], "a grey level");
    images.brightest = std::max(images.brightest, *grey);
    if (*grey >= threshold) image.set(0, d);
  }
  if (!columns.label) return;
  const std::string_view label = cells[*columns.label];
  if (is_missing(label)) refuse_image_cell(line, label, columns.names[*columns.label], "a label");
  const std::optional<double> number = number_in(label, decimal_comma);
  images.labels.push_back(number ? Value(*number + 0.0).quoted() : composed(label));
}

}  // namespace

Job<LabelledImages> read_image_rows(std::string_view bytes, const Spec& spec, std::string prefix,
                                    bool transposed, const LabelledImages* train) {
  const CsvOptions options = csv_options(spec, prefix);
  const Grid grid = co_await read_csv(bytes, options).worth(0.1);
  const bool header = spec[data_key::kHeader].value_or(grid.has_header);
  LabelledImages images;
  images.transposed = transposed;
  const ImageColumns columns = lay_out_images(grid, header, spec, train, images);
  images.label_column = columns.label;
  if (columns.label) images.label_name = columns.names[*columns.label];

  const int pixels = images.width * images.height;
  const double threshold = spec[data_key::kInkThreshold];
  const bool decimal_comma = grid.separator == ';';
  TableForm form = grid;
  std::deque<BitMatrix> rows;
  for (RowSource source(grid, header, &form); !source.done();) {
    if (const Cells* cells = source.next()) {
      if (rows.size() == kMostTableRows)
        throw InputError("it has more than 10,000,000 rows. Use a sample of them.");
      read_image_row(*cells, source.line(), columns, threshold, decimal_comma,
                     rows.emplace_back(1, pixels), images);
    }
    if (source.is_time_to_pause()) co_yield 0.1 + 0.9 * source.progress();
  }
  if (rows.empty())
    throw InputError("it has a header, but no images. Save it again with its rows.");
  warn_of_skipped_lines(form, train == nullptr ? "" : " of the second file", images.warnings);
  images.pixels = BitMatrix(static_cast<int>(rows.size()), pixels);
  for (int n = 0; n < images.pixels.rows(); ++n)
    std::ranges::copy(rows[n].row(0), images.pixels.row(n).begin());
  co_return images;
}

}  // namespace posterior
