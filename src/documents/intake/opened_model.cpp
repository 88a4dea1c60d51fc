#include "documents/intake/opened_model.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "documents/intake/model_rows.hpp"
#include "documents/model_tables.hpp"
#include "engine/kinds.hpp"
#include "engine/wording.hpp"
#include "experiment/words.hpp"
#include "sources/tables/table_columns.hpp"

namespace posterior {
namespace {

std::string describe_saved(const SavedModel& model) {
  const std::string inputs =
      model.image_width > 0
          ? fmt::format("images of {} × {} pixels", model.image_width, model.image_height)
      : model.of_messages ? "messages, of which it knows " + counted(model.width(), "word")
                          : "rows with " + some_of(names_of(model.columns));
  return fmt::format("{}. It takes {}, and answers with one of {}.",
                     name_among({model.fit->spec}, 0), inputs, some_of(model.classes));
}

Job<std::shared_ptr<const Figure>> answers_figure(const SavedModel& model, const ModelRows& rows,
                                                  std::string source) {
  ModelAnswers answers = co_await answers_for(model, rows).worth(1);
  const auto figure = std::make_shared<Figure>();
  figure->title = "Predictions";
  figure->subtitle = std::move(source);
  figure->headline = answers.verdict;
  figure->summary = "The class that the model gives to each row.";
  figure->body = std::move(answers.table);
  if (!answers.warnings.empty()) figure->note.emplace().text = on_screen(answers.warnings, " ");
  co_return figure;
}

}  // namespace

OpenedModel::OpenedModel(std::string name, std::string text, std::shared_ptr<const Results> results)
    : name_(std::move(name)), work_(read(std::move(text), std::move(results))) {}

Job<> OpenedModel::read(std::string text, std::shared_ptr<const Results> results) {
  model_ = std::make_shared<SavedModel>(read_model_file(text));
  description_ = describe_saved(*model_);
  parameters_ =
      std::make_shared<Figure>(Figure{.title = "Parameters",
                                      .summary = "The fitted numbers, in the data's own units.",
                                      .body = parameter_table(*model_)});
  if (!results) co_return {};
  if (const auto rows = rows_in_part(*model_, *results->data, results->data->test))
    answers_ = co_await answers_figure(*model_, *rows, "for this room's test rows").worth(1);
  co_return {};
}

Job<> OpenedModel::answer_file(std::string encoding) {
  const ModelRows rows =
      co_await read_model_rows(*model_, rows_name_, rows_bytes_, encoding).worth(0.5);
  answers_ = co_await answers_figure(*model_, rows, "for " + rows_name_).worth(0.5);
  co_return {};
}

void OpenedModel::ask(std::string name, std::string bytes) {
  work_.reset();
  rows_name_ = std::move(name);
  rows_bytes_ = std::move(bytes);
  read_in(encodings().front());
}

void OpenedModel::read_in(const Encoding& encoding) {
  complaint_.clear();
  question_.reset();
  work_ = answer_file(encoding.name);
}

bool OpenedModel::step() {
  if (!work_) return false;
  if (work_->step()) return true;
  try {
    work_->finish();
  } catch (const EncodingError& error) {
    complaint_ = on_screen(error.message());
    question_ = question_about(error, rows_name_);
  } catch (const InputError& error) {
    complaint_ = on_screen(error.message());
  } catch (const std::bad_alloc&) {
    complaint_ = kOutOfMemory;
  }
  work_.reset();
  if (!question_) std::string().swap(rows_bytes_);
  return true;
}

std::optional<double> OpenedModel::progress() const {
  return work_ ? std::optional(work_->progress()) : std::nullopt;
}

}  // namespace posterior
