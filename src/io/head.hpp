#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "io/cells.hpp"
#include "io/row_reader.hpp"

// The first rows of a file, which tell its separator and its header.
namespace posterior {

struct HeadRow {
  std::vector<std::string> cells;
  TextPlace start;
  TextPlace end;
  /// It stood behind "#".
  bool comment = false;
  bool after_blank = false;
  int filled = 0;
  int numbers = 0;
  /// The number of cells up to the last that is filled.
  int filled_width = 0;

  int width() const { return static_cast<int>(cells.size()); }
  /// Words alone on their line, which a spreadsheet pads with empty cells.
  bool is_title() const { return filled == 1 && numbers == 0 && width() != 2; }
};

struct Head {
  Dialect dialect;
  /// Without the blank ones.
  std::vector<HeadRow> rows;
  /// The commonest number of cells, from 2 up; 0 if no row has that many.
  int width = 0;
  /// Why the rows end early, if they do.
  Message fault;
};

Head read_head(TextPlace place, Dialect dialect);
/// With the separator that explains the rows best.
Head read_head_finding_separator(TextPlace place, bool quotes);

}  // namespace posterior
