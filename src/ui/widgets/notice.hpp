#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/ui.hpp"

namespace posterior::ui {

/// A box that says what happened, with buttons for what to do about it. Returns the one pressed.
std::optional<std::size_t> notice_box(Ui& ui, Column& column, const std::string& id,
                                      const std::string& text,
                                      const std::vector<std::string>& buttons, bool urgent);

/// The same for a notice of the lab. Returns its fix if that is accepted.
std::optional<Fix> notice_box(Ui& ui, Column& column, const std::string& id, const Notice& notice,
                              bool urgent);
float notice_height(const Ui& ui, const Notice& notice, float width);

}  // namespace posterior::ui
