#include <algorithm>

#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/preparation.hpp"
#include "sources/tables/table_data.hpp"
#include "sources/tables/table_doubts.hpp"
#include "sources/tables/version_1.hpp"

namespace posterior {
namespace {

void write_column_types(Spec& data, const TypedTable& table, const ColumnChoice& choice) {
  const std::vector<std::string> names = names_of(table.columns);
  for (const bool of_text : {false, true}) {
    std::vector<int> columns;
    for (int c = 0; c < std::ssize(names); ++c) {
      const TableColumn& column = table.columns[c];
      // To call spoilt numbers text would silence their refusal.
      if (choice.roles[c] <= ColumnRole::feature && !column.declared &&
          column.is_text() == of_text && !table.is_spoilt_numbers(c))
        columns.push_back(c);
    }
    const char* key = of_text ? "text_columns" : "number_columns";
    data.set(key, with_columns(data[key], names, columns));
  }
}

void write_cell_guesses(Spec& data, const TableFiles& files) {
  std::vector<std::string> marks;
  for (const TableColumn& column : files.table.columns) {
    for (const auto& [mark, count] : column.marks) {
      if (std::ranges::count(marks, mark) == 0) marks.push_back(mark);
    }
  }
  data.set(data_key::kMissing, with_marks(data[data_key::kMissing], marks));
  data.set(data_key::kNotMissing, with_marks(data[data_key::kNotMissing], files.table.not_missing));
  using enum data_key::DateOrder;
  if (files.table.day_first && !data[data_key::kDates])
    data.set(data_key::kDates, *files.table.day_first ? day_first : month_first);

  if (data[data_key::kEncoding]) return;
  data.set(data_key::kEncoding, files.table.encoding);
  for (const auto& [key, second] : {std::pair{data_key::kTestEncoding, &files.test},
                                    {data_key::kPredictEncoding, &files.to_predict}}) {
    if (*second && !data[key] && data[data_key::kEncoding] != (*second)->encoding)
      data.set(key, (*second)->encoding);
  }
}

}  // namespace

void write_guesses(Spec& data, const TableFiles& files, const ColumnChoice& choice) {
  write_choice(data, files.table, choice);
  write_column_types(data, files.table, choice);
  write_cell_guesses(data, files);
}

Job<Spec> with_table_guesses(Spec data, const Assets& assets) {
  TableFiles files = co_await read_and_migrate(data, assets).worth(0.9);
  co_await prepare_table(files, data, assets).worth(0.1);
  const ColumnChoice choice = choose_columns(files.table, data);
  ask_about_cells(files.table, choice, data);
  write_guesses(data, files, choice);
  co_return data;
}

}  // namespace posterior
