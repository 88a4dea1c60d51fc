#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "engine/data.hpp"
#include "engine/whole_table.hpp"
#include "sources/tables/table_columns.hpp"
#include "sources/tables/table_files.hpp"
#include "sources/tables/table_rows.hpp"

namespace posterior {

/// Picks the label and the features, and splits the rows. The spec is of a table, built in or the
/// user's own, or of messages. Throws InputError.
Job<std::shared_ptr<const Data>> data_from_files(TableFiles files, const Spec& spec,
                                                 std::uint32_t seed);

std::shared_ptr<const Data> built_in_table(std::string_view csv, const CsvOptions& options,
                                           const Spec& spec, std::uint32_t seed);
Job<std::shared_ptr<const Data>> load_table_files(Spec spec, std::uint32_t seed, Assets& assets);

/// Of the table's first `rows` rows, which are those of the first file. Beyond five million cells,
/// it takes evenly spread rows.
std::shared_ptr<const WholeTable> copy_to_look_at(const TypedTable& table, int rows,
                                                  const ColumnChoice& choice,
                                                  const RowSplit& split);

/// Gives `data` a feature for each of the `most_words` words that occur in most training messages:
/// 1 if a message has the word. Its queries are then messages too. Throws InputError.
Job<> add_word_bits(Data& data, const TableColumn& messages, const RowSplit& split,
                    const std::vector<int>& new_rows, int most_words);

/// Writes in the label, the features, their types, the encodings and the missing marks.
void write_guesses(Spec& data, const TableFiles& files, const ColumnChoice& choice);
/// The same, but reads the files. Throws InputError.
Job<Spec> with_table_guesses(Spec data, const Assets& assets);

}  // namespace posterior
