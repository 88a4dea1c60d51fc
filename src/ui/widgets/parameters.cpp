#include "ui/widgets/parameters.hpp"

#include "core/error.hpp"
#include "engine/kinds.hpp"
#include "engine/wording.hpp"
#include "experiment/words.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

/// Why what was typed was refused. It stays until the value changes.
struct Complaint {
  std::string text;
  Value while_at;
};

std::vector<std::string> labels_of(const Parameter& parameter) {
  std::vector<std::string> labels;
  for (const Parameter::Choice& choice : parameter.choices) labels.push_back(choice.label);
  return labels;
}

int position_of(const Parameter& parameter, const Value& value) {
  const auto found = std::ranges::find(parameter.choices, value.text(), &Parameter::Choice::name);
  return static_cast<int>(found - parameter.choices.begin());
}

int nearest_stop(const std::vector<double>& stops, double value) {
  const auto nearest =
      std::ranges::min_element(stops, {}, [&](double stop) { return std::abs(stop - value); });
  return static_cast<int>(nearest - stops.begin());
}

/// Passes on what was given if it is allowed, and otherwise says why not.
std::optional<Value> accept(Ui& ui, Column& column, const std::string& id,
                            const Parameter& parameter, const Value& value,
                            const std::optional<Value>& given) {
  std::optional<Value> changed;
  std::optional<std::string> reason;
  try {
    if (given) changed = parameter.checked(*given, parameter.label);
    if (changed) reason = "";
  } catch (const InputError& error) {
    reason = on_screen(error.message());
  }
  show_refusal(ui, column, id, value, reason);
  return changed;
}

/// What does not read as a number stays text, for the catalog to refuse.
Value number_from_text(const Parameter& parameter, const std::string& text) {
  if (const std::optional<double> number = typed_fraction(text)) return *number;
  return text.empty() || text == parameter.if_null ? Value() : Value(text);
}

std::string number_text(const Parameter& parameter, const Value& value) {
  return value.is_null() ? parameter.if_null : exact(value.number());
}

std::optional<Value> number_field(Ui& ui, const Rect& rect, const Caption& caption,
                                  const Parameter& parameter, const Value& value) {
  const Caption field{caption.id + "/value", caption.name + ", typed",
                      "Type " + parameter.allowed() + "."};
  const auto typed = text_field(ui, rect, field, number_text(parameter, value));
  return typed ? std::optional(number_from_text(parameter, *typed)) : std::nullopt;
}

std::optional<Value> number_slider(Ui& ui, const Rect& rect, const Caption& caption,
                                   const Parameter& parameter, const Value& value) {
  const auto count = static_cast<int>(parameter.stops.size());
  const int position = value.is_null() ? count : nearest_stop(parameter.stops, value.number());
  const int positions = count + (parameter.initial.is_null() ? 1 : 0);
  const auto stop = slider(ui, rect, caption, position, positions, number_text(parameter, value));
  if (!stop) return std::nullopt;
  return *stop < count ? Value(parameter.stops[*stop]) : Value();
}

std::optional<Value> number_control(Ui& ui, Column& column, const Caption& caption,
                                    const Parameter& parameter, const Value& value) {
  constexpr float kFieldWidth = 72;
  const Rect line = column.take(24);
  const Rect label{line.x, line.y, line.width - kFieldWidth, line.height};
  draw_text(ui, label, caption.name, fitted(ui, caption.name, label.width - 4));
  offer_help(ui, label, caption);
  std::optional<Value> given = number_field(ui, {label.right(), line.y, kFieldWidth, line.height},
                                            caption, parameter, value);
  if (!parameter.stops.empty()) {
    if (auto slid = number_slider(ui, column.take(24), caption, parameter, value)) given = slid;
  }
  return accept(ui, column, caption.id, parameter, value, given);
}

/// "1, 2; 3, 4"
std::string as_text(const Value& value) {
  if (value.is_text()) return value.text();
  if (!value.is_list()) return value.is_null() ? "" : value.quoted();
  std::vector<std::string> items;
  for (const Value& item : value.list()) items.push_back(as_text(item));
  return joined(items, list_separator(value));
}

std::optional<Value> typed_list(std::string_view text, int depth) {
  if (depth == 1) {
    const auto numbers = typed_numbers(text);
    return numbers ? std::optional<Value>(*numbers) : std::nullopt;
  }
  Value::List items;
  for (std::size_t start = 0, end = 0; end < text.size(); start = end + 1) {
    end = std::min(text.find(depth == 2 ? ';' : '|', start), text.size());
    std::optional<Value> item = typed_list(text.substr(start, end - start), depth - 1);
    if (!item) return std::nullopt;
    items.push_back(std::move(*item));
  }
  return Value(items);
}

/// What does not read as a list stays text, for the catalog to refuse.
Value from_text(const Parameter& parameter, const std::string& text) {
  if (parameter.type == Parameter::Type::text) return text;
  if (text.find_first_not_of(' ') == std::string::npos) return {};
  return typed_list(text, parameter.depth).value_or(text);
}

std::optional<Value> text_control(Ui& ui, Column& column, const Caption& caption,
                                  const Parameter& parameter, const Value& value) {
  const Rect label = column.take(24);
  draw_text(ui, label, caption.name);
  offer_help(ui, label, caption);
  const Rect field = column.take(28, 2);
  const auto typed = text_field(ui, field, caption, as_text(value), true);
  if (as_text(value).empty() && ui.focus() != caption.id) {
    draw_text(ui, field.inset(6),
              !parameter.if_null.empty()                ? parameter.if_null
              : parameter.type == Parameter::Type::text ? "such as ln(x1+10), x2"
                                                        : "all equal, or such as 1, 3",
              kQuiet);
  }
  return accept(ui, column, caption.id, parameter, value,
                typed ? std::optional(from_text(parameter, *typed)) : std::nullopt);
}

}  // namespace

std::optional<Value> parameter_control(Ui& ui, Column& column, const std::string& owner,
                                       const Parameter& parameter, const Value& value) {
  const Caption caption{owner + "/" + parameter.key, parameter.full_label(), parameter.help};
  if (ui.restrictions().hides(caption.id)) return std::nullopt;
  if (parameter.type == Parameter::Type::choice) {
    if (parameter.captioned) draw_text(ui, column.take(24), caption.name);
    const Rect rect = column.take(kControlHeight, 8);
    const auto choice =
        select(ui, rect, caption, labels_of(parameter), position_of(parameter, value));
    return choice ? std::optional<Value>(parameter.choices[*choice].name) : std::nullopt;
  }
  if (parameter.type == Parameter::Type::flag) {
    const Button toggle{
        .id = caption.id, .text = caption.name, .on = value.flag(), .help = caption.help};
    return button(ui, column.take(kControlHeight, 8), toggle) ? std::optional<Value>(!value.flag())
                                                              : std::nullopt;
  }
  std::optional<Value> changed =
      (parameter.type <= Parameter::Type::integer ? number_control : text_control)(
          ui, column, caption, parameter, value);
  column.skip(4);
  return changed;
}

LineParts::LineParts(const Rect& line, float label_width)
    : label{line.x, line.y, std::round(std::min(label_width, 0.46F * line.width)), line.height},
      middle{label.right(), line.y, line.width - label.width - 68, line.height},
      value{line.right() - 60, line.y + 2, 60, line.height - 4} {}

std::optional<Value> one_line_control(Ui& ui, const LineParts& parts, Column& below,
                                      const std::string& owner, const Parameter& parameter,
                                      const Value& value) {
  const Caption caption{owner + "/" + parameter.key, parameter.full_label(), parameter.help};
  draw_text(ui, parts.label, caption.name, fitted(ui, caption.name, parts.label.width - 6));
  offer_help(ui, parts.label, caption);
  Rect rest = parts.middle;
  rest.width = parts.value.right() - rest.x;
  std::optional<Value> given;
  if (parameter.type == Parameter::Type::choice) {
    rest.width = std::min(rest.width, 280.0F);
    if (const auto choice =
            select(ui, rest, caption, labels_of(parameter), position_of(parameter, value)))
      given = parameter.choices[*choice].name;
  } else if (parameter.type > Parameter::Type::integer) {
    if (const auto typed = text_field(ui, rest, caption, as_text(value), true))
      given = from_text(parameter, *typed);
  } else {
    if (!parameter.stops.empty())
      given = number_slider(ui, parts.middle, caption, parameter, value);
    const Rect field =
        parameter.stops.empty() ? Rect{rest.x, parts.value.y, 96, parts.value.height} : parts.value;
    if (auto typed = number_field(ui, field, caption, parameter, value)) given = typed;
  }
  return accept(ui, below, caption.id, parameter, value, given);
}

void show_refusal(Ui& ui, Column& column, const std::string& id, const Value& value,
                  const std::optional<std::string>& reason) {
  auto& complaint = ui.state<Complaint>(id + "/complaint");
  if (reason) complaint = {*reason, value};
  if (complaint.while_at != value) complaint = {};
  if (complaint.text.empty()) return;
  paragraph(ui, column, complaint.text, {.colour = ui.theme().error_text}, Role::alert);
  column.skip(4);
}

std::optional<double> accept_number(Ui& ui, Column& column, const std::string& id,
                                    const Parameter& parameter, double value,
                                    const std::optional<std::string>& typed) {
  const std::optional<Value> taken =
      accept(ui, column, id, parameter, value,
             typed ? std::optional(number_from_text(parameter, *typed)) : std::nullopt);
  return taken ? std::optional(taken->number()) : std::nullopt;
}

}  // namespace posterior::ui
