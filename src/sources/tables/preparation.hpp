// What is done to a table between reading it and choosing its columns. It all throws InputError.
#pragma once

#include "sources/tables/table_files.hpp"

namespace posterior {

/// add_file_labels(), and then apply_rules().
Job<> prepare_table(TableFiles& files, const Spec& spec, const Assets& assets);

/// Finds the rows that are kept and tested on, and adds the label of a rule as a last column.
Job<> apply_rules(TableFiles& files, const Spec& spec);

/// Takes the rows that are not kept out of the tables, with any level that only they had.
Job<> drop_unkept_rows(TableFiles& files);

/// Puts a column after the last, and its cells after those of the first rows.
void add_last_column(TypedTable& table, TableColumn column);

/// Adds the labels of the files that `labels` and `test_labels` name, as a last column. A file of
/// one column is matched by the order of its rows. A wider one is matched by a column of ids that
/// the table has too, if there is one. Throws InputError.
Job<> add_file_labels(TableFiles& files, const Spec& spec, const Assets& assets);

}  // namespace posterior
