#pragma once

#include <functional>

#include "ui/widgets/controls.hpp"

namespace posterior::ui {

/// A panel across the top of `space`, in two parts. Returns its height.
float band(const Ui& ui, const Rect& space, const std::function<void(Column&)>& first,
           const std::function<void(Column&)>& second);

/// A button, with what it does beside it or, on a phone, under it.
bool explained_button(Ui& ui, Column& column, const Button& look, const std::string& words);

}  // namespace posterior::ui
