// Rows that a model has not seen are read as their writer meant them.
#include "documents/intake/model_rows.hpp"
#include "documents/intake/opened_model.hpp"
#include "documents/saved_model.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

std::string model_file_of(const Experiment& plan) {
  const auto results = results_of(plan);
  return write_model_file(saved_model(*results, 0, plan.data), *results);
}

std::string said_by(const SavedModel& model, const std::string& file) {
  const ModelRows rows = read_model_rows(model, "rows", file).finish();
  const ModelAnswers answers = answers_for(model, rows).finish();
  std::string said;
  for (const auto& cells : answers.table.rows) said += cells[rows.truth.empty() ? 1 : 2].text + " ";
  return said;
}

Experiment small_spam_filter() {
  return experiment(
      R"({"source": "messages", "test_fraction": 0, "label": "kind", "message": "note",
      "text": "kind,note\nspam,win a cash prize\nspam,claim cash now\nham,see you at lunch\nham,lunch with mum\n"})",
      R"({"kind": "bernoulli_nb"})");
}

}  // namespace

TEST_CASE("a saved model tells apart columns that share a name") {
  const std::string csv = "v,v,c\n5,1,a\n4,2,a\n6,1.5,a\n4.5,8,b\n6,9,b\n4,7,b\n";
  Experiment plan = experiment(table(csv), R"({"kind": "lda"})");
  const Value columns = GENERATE(Value(Value::List{0, 1}), Value(Value::List{1, 0}),
                                 Value(Value::List{1}), Value(Value::List{"v (2)"}));
  plan.data.set("columns", columns);
  SavedModel model = read_model_file(model_file_of(plan));
  CHECK(said_by(model, csv) == "a a a b b b ");
  CHECK_THROWS_WITH(said_by(model, "v,w,c\n5,1,a\n"), ContainsSubstring("v (2)"));

  // Version 1 saved the names as the file had them.
  if (columns != Value(Value::List{0, 1})) return;
  for (Column& column : model.columns) column.name = "v";
  CHECK(said_by(model, csv) == "a a a b b b ");
}

TEST_CASE("messages to predict may be a plain list, or a table") {
  const char* file = GENERATE(
      "win cash now\nsee you soon\n", "prize\nlunch", "Hello, claim cash\nHello, lunch?\n",
      "text\nwin cash now\n\nlunch, with mum\n", "\"Cash prize, he said\nsee you at lunch\n",
      "message\n\"a prize,\nin cash\"\n\"lunch\"\n", "# 1 cash prize\nTotal lunch\n",
      "kind,note\nspam,win cash\nham,at lunch\n", "spam\twin cash\nham\tat lunch\n",
      "kind,note\n,win cash\n,at lunch\n");
  CAPTURE(file);
  Experiment plan = small_spam_filter();
  CHECK(said_by(read_model_file(model_file_of(plan)), file) == "spam ham ");

  plan.data.set("predict_text", file);
  const Json predictions = report(plan)["models"][0]["predictions"];
  REQUIRE(predictions.size() == 2);
  CHECK(predictions[0]["label"] == "spam");
  CHECK(predictions[1]["label"] == "ham");
}

TEST_CASE("an opened model asks for the encoding of its rows") {
  OpenedModel model("filter.json", model_file_of(small_spam_filter()), nullptr);
  const auto finish = [&] {
    while (model.step()) {
    }
  };
  finish();
  model.ask("new.txt", "lunch at the caf\xE9\n");
  finish();
  REQUIRE(model.question());
  CHECK_THAT(model.question()->readings.at(0).text, ContainsSubstring("café"));
  model.read_in(*model.question()->readings[0].encoding);
  finish();
  CHECK_FALSE(model.question());
  CHECK(model.answers()->headline == "1 row");
}

TEST_CASE("a test file needs labels, and may have an encoding of its own") {
  Experiment plan = experiment(table("x,c\n1,thé\n2,thé\n8,eau\n9,eau\n"), R"({"kind": "lda"})");
  plan.data.set("test_text", "x,c\n1,\n9,\n");
  CHECK_THROWS_WITH(report(plan), ContainsSubstring("empty in every row"));

  plan.data.set("test_text", {});
  plan.data.set("test_path", assets().keep("western-test.csv", "x,c\n1,th\xE9\n9,eau\n"));
  CHECK_THROWS_WITH(report(plan), ContainsSubstring("data.test_encoding"));
  plan.data.set("test_encoding", "windows-1252");
  CHECK(report(plan)["models"][0]["test"]["accuracy"] == 1);
  assets().forget("western-test.csv");
}

}  // namespace posterior::testing
