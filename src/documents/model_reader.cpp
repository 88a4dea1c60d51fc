
#include <algorithm>

#include "core/error.hpp"
#include "documents/saved_model.hpp"
#include "documents/stored_json.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "engine/model_methods.hpp"
#include "experiment/experiment.hpp"
#include "experiment/words.hpp"
#include "sources/table_keys.hpp"

namespace posterior {
namespace {

void read_hex(const Json& hex, BitMatrix& bits, int row) {
  const auto& text = hex.get_ref<const std::string&>();
  for (int d = 0; d < bits.columns(); ++d) {
    const char digit = text[(d / 4) ^ 1];
    if (((digit <= '9' ? digit - '0' : digit - 'a' + 10) >> (d % 4) & 1) != 0) bits.set(row, d);
  }
}

/// The "fitted" object. Every size is checked against the file before room is made for it.
class FittedJson final : public FittedReader {
 public:
  explicit FittedJson(const Json& json) : json_(json) {}

  bool has(const char* key) const override { return json_.contains(key); }
  Index row_count(const char* key) const override { return std::ssize(lines(key)); }

  Matrix bounded(const char* key, Index rows, Index columns, double least,
                 double most) const override {
    const Json& all = lines(key, rows);
    for (const Json& row : all) check_row(row, key, columns, least, most);
    Matrix M(rows, columns);
    for (Index i = 0; i < rows; ++i) copy_row(all[i], M.data() + i * columns);
    return M;
  }

  Matrix symmetric(const char* key, int k, int count, Index D) const override {
    const Json& rows = lines(key, count * D);
    for (Index i = 0; i < D; ++i) check_row(rows[k * D + i], key, i + 1, -kLargest, kLargest);
    Matrix M(D, D);
    for (Index i = 0; i < D; ++i) {
      for (Index j = 0; j <= i; ++j) M(i, j) = M(j, i) = rows[k * D + i][j].get<double>();
    }
    return M;
  }

  Dataset examples(const char* key, const StoredFit& fit) const override {
    const Json& pairs = lines(key);
    const auto D = static_cast<int>(fit.feature_count());
    Dataset rows{{}, {}, fit.classes};
    for (const Json& pair : pairs) {
      if (!pair.is_array() || pair.size() != 2) refuse(key, "pairs of a class and a row");
      rows.y.push_back(stored_integer(pair[0], "an example's class", 0, rows.class_count() - 1));
      fit.of_bits ? check_hex(pair[1], D) : check_row(pair[1], key, D, -kLargest, kLargest);
    }
    BitMatrix bits(fit.of_bits ? rows.size() : 0, D);
    Matrix X(fit.of_bits ? 0 : rows.size(), D);
    for (int n = 0; n < rows.size(); ++n)
      fit.of_bits ? read_hex(pairs[n][1], bits, n) : copy_row(pairs[n][1], &X(n, 0));
    rows.x = fit.of_bits ? Features(std::move(bits)) : Features(std::move(X));
    return rows;
  }

 private:
  [[noreturn]] static void refuse(const char* key, std::string_view should_be) {
    refuse_stored(std::string("fitted.") + key, should_be);
  }

  /// Of so many lines; of any number from 1 if that is 0.
  const Json& lines(const char* key, Index count = 0) const {
    const Json& found = stored(json_, key);
    if (!found.is_array() || found.empty() || (count > 0 && std::ssize(found) != count))
      refuse(key, count > 0 ? "a list of " + counted(count, "row") : "a list");
    return found;
  }

  static void check_row(const Json& row, const char* key, Index length, double least, double most) {
    const auto in_range = [&](const Json& item) {
      return item.is_number() && item.get<double>() >= least && item.get<double>() <= most;
    };
    bool good = row.is_array() && std::ssize(row) == length;
    for (std::size_t i = 0; good && i < row.size(); ++i) good = in_range(row[i]);
    if (good) return;
    refuse(key, "rows of " + counted(length, "number") +
                    (most < 2     ? " from 0 to 1"
                     : least == 0 ? " from 0 up"
                                  : ""));
  }

  static void copy_row(const Json& row, double* to) {
    for (const Json& item : row) *to++ = item.get<double>();
  }

  static void check_hex(const Json& row, int columns) {
    const int digits = (columns + 7) / 8 * 2;
    const std::string hex = stored_text(row, "an example's bits");
    if (std::ssize(hex) != digits || hex.find_first_not_of("0123456789abcdef") != std::string::npos)
      refuse_stored("an example's bits", counted(digits, "hexadecimal digit"));
  }

  const Json& json_;
};

void read_inputs(const Json& inputs, SavedModel& model) {
  constexpr int kMostPixels = 65'536;
  const Json& kind = stored(inputs, "kind");
  if (const Json& threshold = stored(inputs, "threshold"); !threshold.is_null()) {
    if (!threshold.is_number()) refuse_stored("inputs.threshold", "a number");
    model.threshold = threshold.get<double>();
  }
  if (kind == "images") {
    model.image_width = stored_integer(stored(inputs, "width"), "inputs.width", 1, kMostPixels);
    model.image_height = stored_integer(stored(inputs, "height"), "inputs.height", 1,
                                        kMostPixels / model.image_width);
    model.transposed = stored(inputs, "transposed") == true;
    if (!model.threshold) refuse_stored("inputs.threshold", "a number");
    return;
  }
  if (const Json& rule = stored(inputs, "label_where"); !rule.is_null())
    model.label_rule = stored_text(rule, "inputs.label_where");
  if (const Json& letters = stored(inputs, "letters"); !letters.is_null())
    model.letters = stored_integer(letters, "inputs.letters", 1, data_key::kMostLetters);
  model.of_messages = kind == "messages";
  if (!model.of_messages && kind != "table")
    refuse_stored("inputs.kind", "table, images or messages");
  for (std::string& name : stored_texts(stored(inputs, "columns"), "inputs.columns"))
    model.columns.push_back({std::move(name)});
  if (model.columns.empty()) refuse_stored("inputs.columns", "one name or more");
  if (model.of_messages) return;
  const Json& levels = stored(inputs, "levels");
  if (!levels.is_array() || levels.size() != model.columns.size())
    refuse_stored("inputs.levels", "a list for each column");
  for (std::size_t d = 0; d < levels.size(); ++d)
    model.columns[d].levels = stored_texts(levels[d], "inputs.levels");
}

ModelSpec read_model_spec(const Json& model) {
  if (!model.is_object()) refuse_stored("model", "an object");
  return parse_experiment(R"({"version": 2, "data": {"source": "iris"}, "models": [)" +
                          dump_json(model) + "]}")
      .resolved_model(0);
}

/// Those that stood on the training points. A table with no numeric column has none.
Bumps read_bumps(const FittedReader& file, const SavedModel& model) {
  if (!file.has("bump_centres")) return {};
  const Index D = model.width() - std::ranges::count_if(model.columns, &Column::is_text);
  Bumps bumps{file.matrix("bump_centres", file.row_count("bump_centres"), D),
              file.matrix("bump_widths", 1, D)};
  if ((bumps.widths.array() <= 0).any()) refuse_stored("fitted.bump_widths", "above 0");
  return bumps;
}

std::shared_ptr<const Design> read_design(const FittedReader& file, const SavedModel& model,
                                          const ModelSpec& spec) {
  auto design = std::make_shared<Design>();
  design->needs_complete_rows = model_kind(spec.kind).takes != ModelKind::Takes::any_column;
  const bool of_bits = model.image_width > 0 || model.of_messages;
  if (of_bits && !file.has("centre_and_unit")) return design;

  const Dataset extremes{
      Features(file.matrix("lowest_and_highest", 2, model.width())), {0, 0}, {}, model.columns};
  BasisOptions options = basis_options(spec);
  options.standardize = false;
  const Bumps bumps = read_bumps(file, model);
  if (options.point_width > 0) options.saved_bumps = &bumps;
  if (options.impute && !of_bits) options.fills = file.matrix("fill", 1, model.width());
  Basis& basis = design->basis.emplace(extremes, options);
  const Matrix scaling = file.matrix("centre_and_unit", 2, std::ssize(basis.columns()));
  if (scaling.cols() == 0 || scaling.row(1).minCoeff() <= 0)
    refuse_stored("fitted.centre_and_unit", "a row of centres and a row of units above 0");
  basis.set_scaling({scaling.row(0), scaling.row(1)});
  return design;
}

}  // namespace

SavedModel read_model_file(std::string_view text) {
  const Json json = parse_stored(text, "The model file", kModelFileFormat, kModelFileVersion);
  SavedModel saved;
  saved.label = stored_text(stored(json, "label"), "label");
  saved.classes = stored_texts(stored(json, "classes"), "classes");
  if (saved.classes.size() < 2) refuse_stored("classes", "two or more");
  read_inputs(stored(json, "inputs"), saved);

  const FittedJson file(stored(json, "fitted"));
  const auto fit = std::make_shared<Fit>();
  fit->spec = read_model_spec(stored(json, "model"));
  fit->design = read_design(file, saved, fit->spec);
  const std::optional<Basis>& basis = fit->design->basis;
  const StoredFit outline{fit->spec, saved.classes,
                          basis ? basis->columns() : std::vector<Column>(saved.width()), !basis};
  fit->model = model_kind(fit->spec.kind).methods->load(outline, file);
  saved.fit = fit;
  return saved;
}

}  // namespace posterior
