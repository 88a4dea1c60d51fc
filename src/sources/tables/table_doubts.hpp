#pragma once

#include <vector>

#include "core/message.hpp"
#include "sources/tables/table_columns.hpp"

// What a table leaves open is asked, and what may spoil a result is pointed out.
namespace posterior {

/// The column of classes, other than those that are `taken`. Throws OpenQuestion.
int label_or_question(const TypedTable& table, const std::vector<int>& taken = {});

/// Throws OpenQuestion if "NA" may be a class, or if a chosen column's dates read in two ways.
void ask_about_cells(const TypedTable& table, const ColumnChoice& choice, const Spec& spec);

/// Says which texts of the chosen columns count as missing, though they may be values.
void warn_of_missing_marks(const TypedTable& table, const ColumnChoice& choice,
                           std::vector<Message>& warnings);
/// Names the features that may be ids, or copies of the label.
void warn_of_leaks(const TypedTable& table, const ColumnChoice& choice,
                   std::vector<Message>& warnings);

}  // namespace posterior
