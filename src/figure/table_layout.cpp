#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "figure/layouts.hpp"

namespace posterior {
namespace {

std::string_view widest_word(const Canvas& canvas, std::string_view text) {
  std::string_view widest;
  for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
    end = std::min(text.find(' '), text.size());
    if (canvas.text_width(text.substr(0, end)) > canvas.text_width(widest))
      widest = text.substr(0, end);
  }
  return widest;
}

}  // namespace

TableLayout::TableLayout(const Canvas& canvas, const Table& table, const Box& box, double size)
    : table_(&table), box_(box), size_(size), header_size_(size) {
  const double full_row = std::round(26 * size / 14);
  const auto width_of = [&](std::string_view text) { return canvas.width_of(text, size, false); };
  std::vector<double> needs(table.columns.size(), 44);
  needs[0] = width_of(table.columns[0]) + 6;
  for (std::size_t c = 1; c < needs.size(); ++c)
    needs[c] = std::max(needs[c], width_of(widest_word(canvas, table.columns[c])) + 8);
  for (const auto& row : table.rows) {
    for (std::size_t c = 0; c < row.size(); ++c)
      needs[c] = std::max(needs[c], width_of(row[c].text) + (c == 0 ? 4 : 12));
  }
  const auto others = std::span(needs).subspan(1);
  const double all = std::accumulate(others.begin(), others.end(), 0.0);
  natural_width_ = needs[0] + all;
  edges_ = {box.x, box.x + std::min(needs[0], std::max(0.45 * box.width, box.width - all))};
  const double rest = box.right() - edges_[1];
  const double even = rest / std::max(1.0, static_cast<double>(others.size()));
  const bool enough = std::ranges::all_of(others, [&](double need) { return need <= even; });
  for (const double need : others)
    edges_.push_back(edges_.back() + (enough ? even : rest * need / all));

  for (std::size_t c = 0; c < needs.size(); ++c)
    header_size_ =
        canvas.size_to_fit(widest_word(canvas, table.columns[c]), room_for_header(c), header_size_);
  header_height_ = full_row;
  for (std::size_t c = 0; c < needs.size(); ++c)
    header_height_ =
        std::max(header_height_,
                 canvas.wrapped_height(table.columns[c], room_for_header(c), header_size_) + 6);
  const double rows = std::max(1.0, static_cast<double>(table.rows.size()));
  row_height_ =
      std::clamp(std::floor((box.height + 0.5 - header_height_) / rows), size + 4, full_row);
}

double TableLayout::height() const {
  return header_height_ + row_height_ * static_cast<double>(table_->rows.size());
}

void TableLayout::draw(Canvas& canvas) const {
  using enum Lettering::Anchor;
  const Palette& palette = canvas.palette();
  double y = box_.y + header_height_;
  for (std::size_t c = 0; c < table_->columns.size(); ++c) {
    const std::string& name = table_->columns[c];
    const double top = y - 3 - canvas.wrapped_height(name, room_for_header(c), header_size_);
    canvas.write_wrapped({name,
                          {c == 0 ? box_.x : edges_[c + 1], top},
                          palette.quiet_text,
                          c == 0 ? start : end,
                          header_size_},
                         room_for_header(c));
  }
  for (const auto& row : table_->rows) {
    const Box line{box_.x, y, box_.width, row_height_};
    y += row_height_;
    if (!canvas.shows(line)) continue;
    canvas.rule({line.x, line.y}, {line.right(), line.y}, palette.rule);
    canvas.write({row[0].text, {line.x, line.centre().y}, palette.text, start, size_},
                 edges_[1] - edges_[0]);
    for (std::size_t c = 1; c < row.size(); ++c) {
      const float tint = row[c].tint;
      if (tint != 0) {
        // At under half strength, the text on it keeps its contrast.
        canvas.fill({edges_[c] + 6, line.y + 2, edges_[c + 1] - edges_[c] - 2, line.height - 3},
                    {tint < 0 ? palette.negative : palette.positive, 0.45 * std::abs(tint)}, 3);
      }
      canvas.write({row[c].text,
                    {edges_[c + 1], line.centre().y},
                    row[c].number ? palette.text : palette.quiet_text,
                    end,
                    size_},
                   edges_[c + 1] - edges_[c] - 8);
    }
  }
}

WorkingLayout::WorkingLayout(const Canvas& canvas, const Working& working, const Box& box) {
  const auto lay_out = [&](double between) {
    paragraphs_.clear();
    height_ = 0;
    for (const Working::Step& step : working.steps) {
      for (const std::string* text : {&step.name, &step.text}) {
        const double height = canvas.wrapped_height(*text, box.width, size_);
        paragraphs_.push_back(
            {text, text == &step.name, {box.x, box.y + 2 + height_, box.width, height}});
        height_ += height;
      }
      height_ += between;
    }
  };
  for (lay_out(8); height_ > box.height + 0.5 && size_ > 12; lay_out(3)) --size_;
}

void WorkingLayout::draw(Canvas& canvas) const {
  for (const auto& [text, quiet, box] : paragraphs_) {
    const Rgb colour = quiet ? canvas.palette().quiet_text : canvas.palette().text;
    canvas.write_wrapped({.text = *text, .at = {box.x, box.y}, .colour = colour, .size = size_},
                         box.width);
  }
}

}  // namespace posterior
