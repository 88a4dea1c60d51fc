#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A figure is data. The same description is drawn, read out, and printed as a table, so no view
// repeats any of a model's mathematics.
namespace posterior {

struct Experiment;

/// A place in the palette, which also fixes a marker. From 0 up they belong to classes.
using Colour = int;
inline constexpr Colour kNeutral = -1;

struct Point {
  double x = 0;
  double y = 0;
};

struct Image {
  enum class Scale : std::uint8_t {
    ink,      ///< 0 is paper and 1 is ink
    weights,  ///< from −limit in blue to +limit in orange
  };

  int width = 0;
  int height = 0;
  std::vector<float> values;
  Scale scale = Scale::ink;
  float limit = 1;
  std::string caption;
  /// Its position in its file, if it is an example.
  int id = -1;
  /// Pixels that are tinted, and one that has a ring.
  std::vector<int> marked;
  int ringed = -1;
  /// What a pixel's value means, if not what the gallery says.
  std::string value_name;
  /// It tells what to click, so a saved picture leaves it out.
  bool caption_is_hint = false;
};

/// What a figure says about the place that is pointed at.
struct Reading {
  struct Bar {
    std::string label;
    double probability = 0;
    Colour colour = kNeutral;
  };

  std::string title;
  std::vector<std::string> lines;
  std::optional<Image> image;
  std::vector<Bar> bars;

  /// For a screen reader.
  std::string sentence() const;
};

/// Images side by side.
struct Gallery {
  std::vector<Image> images;
  /// What a pixel's value means.
  std::string value_name;
  /// Set if each image is read as a whole, and not pixel by pixel.
  std::function<Reading(std::size_t index)> read_image;
  int page = 0;
  int pages = 1;
  /// Images in a row, if there is room, and their longest side. 0 leaves it to the view.
  int columns = 0;
  float largest = 0;
  /// What a click or Enter does, to a pixel or to the image with an id.
  std::function<void(Experiment&, std::size_t image, int pixel)> pick_pixel;
  bool picks_while_held = false;
  std::function<void(Experiment&, int id)> pick_image;

  Reading read_pixel(std::size_t index, int row, int column) const;
};

struct Axis {
  std::string label;
  double min = 0;
  double max = 1;
  bool whole_ticks = false;
  /// It is spaced by log₁₀, and so are min and max, but not the series.
  bool logarithmic = false;
  /// Of a text column: the names of the places 0, 1, ...
  std::vector<std::string> levels;
  /// Upwards: a line runs across the plot at each tick.
  bool gridded = true;
};

struct Series {
  enum class Style : std::uint8_t {
    points,
    rings,  ///< around points that matter
    line,
    dashed_line,
    thin_line,
    outline,  ///< closed and dashed
    arrow,
    faint_line,  ///< one of many
    pen,
    band,   ///< its points are pairs, low and high, from left to right
    boxes,  ///< its points are pairs of opposite corners
  };

  std::string name;
  Style style = Style::points;
  Colour colour = kNeutral;
  std::vector<Point> points;
  /// Named in the legend, or at its end if it is a line and the plot has no legend.
  bool named = true;
};

/// Scores at the nodes of a grid that spans a plot, from its lower left corner. Between nodes they
/// are interpolated, which is exact for linear scores. The highest paints its colour, as strongly
/// as its share of the softmax.
struct Field {
  enum class Kind : std::uint8_t {
    classes,
    outline,  ///< only the boundaries, dashed, to lay over another field
    level,    ///< one value from 0 to 1, shaded, with contours
  };

  int columns = 0;
  int rows = 0;
  /// One for each score.
  std::vector<Colour> colours;
  /// By row, then column, then score.
  std::vector<float> scores;
  Kind kind = Kind::classes;
  /// False if the scores are no probabilities, so that each region has one flat colour.
  bool graded = true;
  bool contours = false;
  /// A DecisionRule. The costs may be left empty.
  std::vector<float> log_costs;
  float reject_below = 0;
};

/// Words, or a small picture with a caption, at a place in a plot.
struct Label {
  Point at;
  std::string text;
  std::optional<Image> image;
};

struct Plot {
  Axis x;
  Axis y;
  /// A unit is as long on one axis as on the other.
  bool true_to_scale = false;
  std::optional<Field> field;
  std::vector<Series> series;
  std::vector<Label> labels;
  /// A plot is read either at any place, if it has `read_at`, or at its series' points.
  std::function<Reading(Point)> read_at;
  std::function<Reading(std::size_t series, std::size_t index)> read_point;
  /// Set if the reading has a panel of its own, which starts by showing this place.
  std::optional<Point> first_probe;
  bool legend = false;
  std::optional<Field> overlay;
  /// What a click at a place does.
  std::function<void(Experiment&, Point)> pick;
  /// What a drag does. Enter is a drag that ends where it begins.
  std::function<void(Experiment&, Point from, Point to)> drag;
  /// The arrow keys move a cross of the plot's own, which `read_at` reads.
  bool probed = false;
  /// A square with no axes, and the width of a pen on it.
  bool bare = false;
  double pen_width = 1;
};

/// Counts of each true class (a row) by predicted class (a column).
struct Confusion {
  std::vector<std::string> classes;
  std::vector<std::vector<int>> counts;
  /// Each is shown as a share of its row.
  bool as_shares = false;
  std::optional<std::array<int, 2>> chosen;
  std::function<void(Experiment&, int truth, int predicted)> pick;

  double share(std::size_t truth, std::size_t predicted) const;
  Reading read(std::size_t truth, std::size_t predicted) const;
};

struct Table {
  struct Cell {
    std::string text;
    /// With all of its digits, if the text is a rounded number.
    std::optional<double> number;
    /// Its background, from −1 in blue to 1 in orange.
    float tint = 0;
  };

  std::vector<std::string> columns;
  std::vector<std::vector<Cell>> rows;
};

/// A calculation, written out.
struct Working {
  struct Step {
    std::string name;
    std::string text;
    /// The figure's facts that it is the first to work out. A lesson that conceals one still shows
    /// the steps before, and here the `formula`, which has no numbers.
    std::vector<std::string> facts;
    std::string formula;
  };
  std::vector<Step> steps;
};

/// A change that mends a failure, offered as a button.
struct Fix {
  std::string label;
  std::function<void(Experiment&)> apply;
};

/// Why there is nothing to show.
struct Notice {
  std::string text;
  std::optional<Fix> fix;
  /// What a saved picture says instead, if the text tells what to click.
  std::optional<std::string> on_paper;
};

struct Figure {
  std::string title;
  std::string subtitle;
  /// The one number to take away, such as "83.7% correct".
  std::string headline;
  /// What it shows, in a sentence.
  std::string summary;
  std::variant<Notice, Gallery, Plot, Confusion, Table, Reading, Working> body;
  /// Said under it. `alarming` marks a failure.
  std::optional<Notice> note;
  bool alarming = false;
  /// Numbers that its table lacks, by the names that lessons use.
  std::vector<std::pair<const char*, double>> facts;
  /// Its table would give away a number that a lesson conceals.
  bool withholds_table = false;
  /// Its numbers, if the body is a picture whose points would say nothing.
  std::optional<Table> table;

  /// The same heading, over a notice that says why there is nothing to show.
  Figure with(Notice notice) const;
};

/// An axis with room for all of `values`.
Axis axis_around(std::string label, const std::vector<double>& values);

/// Rounded for the screen, and whole for a file.
Table::Cell number_cell(double value, int digits = 4);

/// A figure's numbers.
Table table_of(const Figure& figure);
std::string csv_of(const Table& table);

}  // namespace posterior
