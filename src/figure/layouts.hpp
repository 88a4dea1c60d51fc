#pragma once

#include <string>
#include <vector>

#include "figure/canvas.hpp"

// The bodies other than plots. Each shrinks to fit its box, and with a height of kAnyLength it
// takes its natural one. None copies what it lays out.
namespace posterior {

class GalleryLayout {
 public:
  GalleryLayout(const Gallery& gallery, const Box& box);

  int columns() const { return columns_; }
  int rows() const;
  double height() const;
  Box tile(int index) const;
  void draw(Canvas& canvas) const;

 private:
  /// Takes the arrangement with the largest images that fits the box's height.
  void regroup();

  const Gallery* gallery_;
  Box box_;
  int columns_ = 1;
  double side_ = 0;
  double pitch_ = 0;
  /// Between one row's images and the next's.
  double below_ = 0;
  double indent_ = 0;
};

void draw_image(Canvas& canvas, const Box& box, const Image& image);
/// The colours of an image's values from lowest to highest, at the right of the box.
void draw_colour_scale(Canvas& canvas, const Box& box, const Image& image);
inline constexpr double kColourScaleWidth = 150;

class ConfusionLayout {
 public:
  ConfusionLayout(const Canvas& canvas, const Confusion& confusion, const Box& box);

  double height() const { return grid_.bottom() - box_.y; }
  Box cell(int truth, int predicted) const;
  const Box& grid() const { return grid_; }
  void draw(Canvas& canvas) const;

 private:
  void draw_cell(Canvas& canvas, int truth, int predicted) const;

  const Confusion* confusion_;
  Box box_;
  Box grid_;
  double row_height_ = 0;
  /// The cells are too small for their counts.
  bool crowded_ = false;
};

/// The first column is as wide as it needs to be, and the others share the rest: evenly if that
/// gives each enough, and else by their needs.
class TableLayout {
 public:
  /// `size` is that of its text.
  TableLayout(const Canvas& canvas, const Table& table, const Box& box, double size = 14);

  /// With no word of its header broken or too small to read.
  bool fits_width() const { return header_size_ >= 12; }
  /// At which no cell is made smaller.
  double natural_width() const { return natural_width_; }
  /// More than the box's, if its rows would otherwise be too low to read.
  double height() const;
  void draw(Canvas& canvas) const;

 private:
  double room_for_header(std::size_t c) const { return edges_[c + 1] - edges_[c] - 6; }

  const Table* table_;
  Box box_;
  /// Each column's left edge, and then the last one's right.
  std::vector<double> edges_;
  double natural_width_ = 0;
  double size_;
  double header_size_;
  double header_height_ = 0;
  double row_height_ = 0;
};

class WorkingLayout {
 public:
  struct Paragraph {
    const std::string* text;
    bool quiet;
    Box box;
  };

  WorkingLayout(const Canvas& canvas, const Working& working, const Box& box);

  /// More than the box's, if its text would otherwise be too small to read.
  double height() const { return height_; }
  const std::vector<Paragraph>& paragraphs() const { return paragraphs_; }
  void draw(Canvas& canvas) const;

 private:
  std::vector<Paragraph> paragraphs_;
  double size_ = 14;
  double height_ = 0;
};

/// A reading's image and its bars, side by side.
void draw_image_and_bars(Canvas& canvas, const Box& box, const Reading& reading);
double image_and_bars_height(const Reading& reading);
/// The same under its words, with the image over the bars if the box is tall.
void draw_reading_panel(Canvas& canvas, const Box& box, const Reading& reading);
double reading_panel_height(const Reading& reading);

}  // namespace posterior
