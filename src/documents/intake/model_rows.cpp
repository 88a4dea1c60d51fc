#include "documents/intake/model_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "core/data/word_counter.hpp"
#include "core/like_cases.hpp"
#include "documents/intake/sniffing.hpp"
#include "documents/model_tables.hpp"
#include "engine/baseline.hpp"
#include "engine/kinds.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/formats.hpp"
#include "io/message_list.hpp"
#include "io/message_words.hpp"
#include "io/unicode.hpp"
#include "sources/distinct_names.hpp"
#include "sources/images/image_files.hpp"
#include "sources/named_file.hpp"
#include "sources/tables/rules.hpp"
#include "sources/tables/table_columns.hpp"

namespace posterior {
namespace {

using Places = std::map<std::string, int>;

Places places_of(const std::vector<std::string>& names) {
  Places places;
  for (std::size_t i = 0; i < names.size(); ++i) places.emplace(names[i], static_cast<int>(i));
  return places;
}

/// The classes and levels, such as "NA", that would else count as missing.
std::vector<std::string> marks_learnt_by(const SavedModel& model) {
  std::vector<std::string> marks;
  std::ranges::copy_if(model.classes, std::back_inserter(marks), is_missing);
  for (const Column& column : model.columns)
    std::ranges::copy_if(column.levels, std::back_inserter(marks), is_missing);
  return marks;
}

/// Where each of the model's columns is among `names`, or −1.
std::vector<int> find_inputs(const SavedModel& model, const std::vector<std::string>& names) {
  const Places places = places_of(distinct_names(names));
  std::vector<int> positions;
  for (const std::string& name : distinct_names(names_of(model.columns))) {
    const auto place = places.find(name);
    positions.push_back(place != places.end()  ? place->second
                        : names.size() <= 2000 ? column_named(names, name).value_or(-1)
                                               : -1);
  }
  return positions;
}

/// By name, or in order if there are just as many and none has one of the model's names.
std::vector<int> match_inputs(const SavedModel& model, const Grid& grid, bool& header,
                              std::vector<Message>& warnings) {
  std::vector<std::string> names = column_names(grid, true);
  std::vector<int> positions = find_inputs(model, names);
  const bool named = std::ranges::count(positions, -1) < std::ssize(positions);
  header = named || grid.has_header;
  if (!named && std::ssize(names) == model.width()) {
    if (header)
      warnings.push_back("The columns are taken in order, as " + some_of(names_of(model.columns)) +
                         ".");
    return all_rows(model.width());
  }
  // A model of a table without a header knows its columns as x1, x2, ...
  if (!header) {
    positions = find_inputs(model, column_names(grid, false));
    warnings.emplace_back(
        "With no header, the columns are taken to lie where they did in training.");
  }
  std::vector<std::string> lacking;
  for (std::size_t d = 0; d < positions.size(); ++d) {
    if (positions[d] < 0) lacking.push_back(in_quotes(model.columns[d].name));
  }
  if (lacking.empty()) return positions;
  throw InputError(fmt::format(
      "The model needs the {} {}, but the file has {}. Name them in its first line.",
      lacking.size() == 1 ? "column" : "columns", some_of(lacking),
      header ? some_of(distinct_names(names)) : counted(names.size(), "unnamed column")));
}

/// Fills column d of X. A level that the model has not seen counts as missing.
void copy_input(const SavedModel& model, int d, const TableColumn& given, Matrix& X,
                LikeCases& with_new_levels) {
  const Column& column = model.columns[d];
  Places places = places_of(column.levels);
  for (std::size_t j = 0; j < column.levels.size(); ++j)
    places.emplace(folded(column.levels[j]), static_cast<int>(j));
  std::vector<double> codes;
  std::vector<std::string> unseen;
  for (const std::string& level : given.levels) {
    const auto place = places.find(places.contains(level) ? level : folded(level));
    codes.push_back(place != places.end() ? place->second : std::nan(""));
    if (place == places.end()) unseen.push_back(in_quotes(level));
  }
  if (!unseen.empty()) {
    with_new_levels.add(fmt::format("In {}, no training row had {}, so that counts as missing.",
                                    in_quotes(column.name), some_of(unseen)));
  }
  for (Index n = 0; n < X.rows(); ++n) {
    double& x = X(n, d) = given.values[n];
    if (std::isnan(x)) continue;
    x = column.is_text()        ? codes[std::lround(x)]
        : !model.threshold      ? x
        : x >= *model.threshold ? 1
                                : 0;
  }
}

Job<Features> word_bits_for(const SavedModel& model, const TypedTable& table, int label) {
  const TableColumn* messages = nullptr;
  std::size_t most = 0;
  for (int c = 0; c < std::ssize(table.columns); ++c) {
    std::size_t letters = 0;
    for (const std::string& level : table.columns[c].levels) letters += level.size();
    if (c == label || letters <= most) continue;
    most = letters;
    messages = &table.columns[c];
  }
  if (messages == nullptr) throw InputError("The model reads messages, and no column has text.");
  const Places words = places_of(names_of(model.columns));
  WordCounter counter(table.rows(), model.width());
  for (int n = 0; n < table.rows(); ++n) {
    for (const auto& [word, times] : parts_of_message(cell_as_text(*messages, n), model.letters)) {
      if (const auto place = words.find(word); place != words.end())
        counter.add(n, place->second, times);
    }
    if (n % 64 == 63) co_yield static_cast<double>(n) / table.rows();
  }
  co_return std::move(counter).features();
}

void name_rows(ModelRows& rows, const TypedTable& table, int label,
               const std::vector<int>& inputs) {
  const bool has_id = label != 0 && std::ranges::count(inputs, 0) == 0 && table.is_id(0);
  rows.named_by = !has_id ? "Line" : table.columns[0].name.empty() ? "Row" : table.columns[0].name;
  for (int n = 0; n < table.rows(); ++n) {
    rows.names.push_back(has_id ? cell_as_text(table.columns[0], n)
                                : std::to_string(table.lines[n]));
    if (label >= 0) rows.truth.push_back(cell_as_text(table.columns[label], n));
  }
}

/// None if the table lacks what the rule needs, as new rows may well do.
Job<std::vector<std::string>> classes_by_rule(const std::string& rule, const TypedTable& table) {
  const RuleOptions options{.any_level = true};
  std::vector<std::string> classes;
  try {
    const RuleOutcome outcome = co_await apply_rule(rule, table, options);
    for (std::size_t n = 0; n < outcome.holds.size(); ++n)
      classes.emplace_back(outcome.is_open[n] ? "" : kRuleClasses.at(outcome.holds[n] ? 1 : 0));
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the rows then have no class
  }
  co_return classes;
}

Job<ModelRows> read_table_rows(const SavedModel& model, std::string_view bytes,
                               std::string encoding) {
  CsvOptions form;
  form.encoding.name = std::move(encoding);
  form.ignore_weights = true;
  form.may_be_one_column = !model.of_messages && model.width() == 1;
  ModelRows rows;
  if (model.of_messages) {
    const MessageTableSigns signs{{model.label}, model.classes};
    const std::optional<TypedTable> list = co_await read_message_list(bytes, form, signs);
    if (list) {
      name_rows(rows, *list, -1, {0});
      rows.x = co_await word_bits_for(model, *list, -1).worth(1);
      co_return rows;
    }
  }
  const Grid grid = co_await read_csv(bytes, form).worth(0.1);
  bool header = grid.has_header && !starts_with_class(grid, model.classes);
  std::vector<int> inputs;
  if (!model.of_messages) inputs = match_inputs(model, grid, header, rows.warnings);
  ColumnOptions options;
  options.types.resize(grid.width);
  options.not_missing = marks_learnt_by(model);
  for (std::size_t d = 0; d < inputs.size(); ++d) {
    if (model.columns[d].is_text()) options.types[inputs[d]] = ColumnType::text;
  }
  const TypedTable table = co_await type_columns(grid, header, std::move(options)).worth(0.7);
  warn_of_skipped_lines(table, "", rows.warnings);
  int label = model.label.empty()
                  ? -1
                  : column_named(distinct_names(names_of(table.columns)), model.label).value_or(-1);
  if (std::ranges::count(inputs, label) > 0 || table.columns.size() == 1) label = -1;
  name_rows(rows, table, label, inputs);
  if (label < 0 && !model.label_rule.empty())
    rows.truth = co_await classes_by_rule(model.label_rule, table);
  if (model.of_messages) {
    rows.x = co_await word_bits_for(model, table, label).worth(0.2);
    co_return rows;
  }

  Matrix X(table.rows(), model.width());
  LikeCases with_new_levels("column", "columns");
  for (int d = 0; d < model.width(); ++d) {
    const TableColumn& given = table.columns[inputs[d]];
    if (given.is_text() && !model.columns[d].is_text()) {
      throw InputError(
          fmt::format("The model takes numbers in {}, but {}. Correct that cell, or empty it.",
                      in_quotes(model.columns[d].name), first_word_in(table, given)));
    }
    if (!given.doubtful_date.empty()) {
      throw InputError(fmt::format(
          "{} has dates such as {}, and none tells the day from the month. Write them with the "
          "year first, as in 2024-02-14.",
          in_quotes(given.name), in_quotes(given.doubtful_date)));
    }
    rows.warnings.insert(rows.warnings.end(), given.notes.begin(), given.notes.end());
    copy_input(model, d, given, X, with_new_levels);
  }
  with_new_levels.warn(rows.warnings);
  rows.x = Features(std::move(X));
  co_return rows;
}

Job<ModelRows> read_image_file(const SavedModel& model, std::string name, std::string_view bytes,
                               std::string encoding) {
  const bool idx = sniff_file(bytes).is_idx();
  Assets holder;
  Spec spec = source_kind("idx").defaults();
  spec.set(data_key::kImages, holder.keep(name, std::string(bytes)));
  spec.set(data_key::kInkThreshold, *model.threshold);
  spec.set("encoding", std::move(encoding));
  spec.set(data_key::kIgnoreWeights, true);
  spec.set(data_key::kWidth, model.image_width);
  LabelledImages like;
  like.width = model.image_width;
  like.height = model.image_height;
  like.pixels = BitMatrix(0, model.width());
  like.transposed = model.transposed;
  // An IDX file may say for itself that it is transposed.
  const LabelledImages* known = idx && !model.transposed ? nullptr : &like;
  const auto images = co_await read_own_images(spec, "images", holder, known).worth(1);
  if (images->width != like.width || images->height != like.height) {
    throw InputError(
        fmt::format("The images of {} have {} × {} pixels, but the model takes {} × {}.", name,
                    images->width, images->height, like.width, like.height));
  }
  ModelRows rows;
  rows.x = Features(images->pixels);
  rows.named_by = "Image";
  for (int n = 1; n <= rows.x.rows(); ++n) rows.names.push_back(std::to_string(n));
  rows.truth = images->labels;
  rows.warnings = images->warnings;
  co_return rows;
}

}  // namespace

Job<ModelRows> read_model_rows(const SavedModel& model, std::string name, std::string_view bytes,
                               std::string encoding) {
  if (model.image_width > 0)
    return read_image_file(model, std::move(name), bytes, std::move(encoding));
  return reading_file(std::move(name), read_table_rows(model, bytes, std::move(encoding)));
}

std::optional<ModelRows> rows_in_part(const SavedModel& model, const Data& data, const Part& part) {
  if (part.size() == 0 || data.image_width != model.image_width ||
      data.image_height != model.image_height || data.of_messages != model.of_messages)
    return std::nullopt;
  for (int d = 0; data.image_width == 0 && d < std::max(model.width(), part.x.columns()); ++d) {
    if (d >= model.width() || d >= part.x.columns() ||
        part.column(d).name != model.columns[d].name ||
        part.column(d).levels != model.columns[d].levels)
      return std::nullopt;
  }
  ModelRows rows;
  rows.x = part.x;
  rows.named_by = data.image_width > 0 ? "Image" : "Row";
  for (int n = 0; n < part.size(); ++n) {
    rows.names.push_back(std::to_string(part.ids.empty() ? n : part.ids[n]));
    rows.truth.push_back(part.classes[part.y[n]]);
  }
  return rows;
}

Job<ModelAnswers> answers_for(const SavedModel& model, const ModelRows& rows) {
  ModelAnswers answers;
  Table& table = answers.table;
  table.columns = answer_columns(model);
  if (!rows.truth.empty()) table.columns.insert(table.columns.begin(), "True class");
  table.columns.insert(table.columns.begin(), rows.named_by);
  AskedRows asked;
  asked.x = &rows.x;
  asked.lead = [&rows](int n) {
    std::vector<Table::Cell> cells = {{rows.names[n]}};
    if (!rows.truth.empty()) cells.push_back({rows.truth[n]});
    return cells;
  };

  int judged = 0;
  int right = 0;
  std::map<std::string, int> of_class;
  int unanswered = 0;
  const RowTaker take = [&](std::vector<std::vector<Table::Cell>> some) {
    for (std::vector<Table::Cell>& cells : some) {
      const std::string& said = cells[rows.truth.empty() ? 1 : 2].text;
      unanswered += said.empty() ? 1 : 0;
      if (!rows.truth.empty() && !said.empty() && !cells[1].text.empty()) {
        ++judged;
        ++of_class[cells[1].text];
        right += said == cells[1].text ? 1 : 0;
      }
      table.rows.push_back(std::move(cells));
    }
  };
  co_await answer_rows(model, asked, take).worth(1);

  answers.verdict = counted(rows.x.rows(), "row");
  if (judged > 0) {
    answers.verdict += ", " + percent(static_cast<double>(right) / judged) + " correct";
    // A model file does not say which class was commonest in training.
    const auto& [name, count] =
        *std::ranges::max_element(of_class, {}, [](const auto& entry) { return entry.second; });
    const double share = static_cast<double>(count) / judged;
    if (of_class.size() > 1 && is_uneven_share(share, static_cast<int>(model.classes.size())))
      answers.verdict += ", where always answering " + name + " gets " + percent(share);
  }
  answers.warnings = rows.warnings;
  if (unanswered > 0) {
    answers.warnings.push_back("There is no answer for " + counted(unanswered, "row") +
                               ", where a cell is missing or every class is ruled out.");
  }
  co_return answers;
}

}  // namespace posterior
