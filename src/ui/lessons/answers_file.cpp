// Where the browser may lose a student's answers, the lesson offers them as a file as it goes.
#include <algorithm>
#include <string>
#include <utility>

#include "documents/outputs.hpp"
#include "ui/lessons/reader.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/save_status.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

Job<OutFile> answers_file(OutFile file) { co_return file; }

}  // namespace

void warn_of_lost_answers(const Article& article, Column& column) {
  const auto has_task = [](const LessonStep& step) { return step.task.has_value(); };
  if (article.reader.storage_risk.empty() ||
      std::ranges::none_of(article.course.lesson()->steps, has_task))
    return;
  article.box(column, "notice/storage", [&](Column& inside) {
    paragraph(article.ui, inside,
              article.reader.storage_risk +
                  " Before you stop, press “Save my answers” under a task that you have answered.");
    link(article.ui, inside, {"open/answers", "Open saved answers…"});
  });
}

void offer_answers_file(const Article& article, Column& column, std::size_t step) {
  if (article.reader.storage_risk.empty() || article.course.answer(step) == nullptr) return;
  const Lesson& lesson = *article.course.lesson();
  const std::string id = article.id_of(step, "keep");
  paragraph(article.ui, column, article.reader.storage_risk, kQuiet);
  if (link(article.ui, column,
           {.id = id,
            .text = "Save my answers",
            .help = "One file with all your answers to this lesson so far."})) {
    OutFile file{file_stem(lesson.id) + "-answers.json",
                 write_hand_in(lesson, article.course.progress(), article.reader.assets)};
    article.ui.outbox().start(id, answers_file(std::move(file)));
  }
  save_status(article.ui, column, id);
}

}  // namespace posterior::ui
