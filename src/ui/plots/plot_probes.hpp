#pragma once

#include "ui/plots/axes.hpp"
#include "ui/plots/views.hpp"

// Ways to point at a plot, by pointer or by keys.
namespace posterior::ui {

/// Reads out the nearest point of its series.
void probe_points(Ui& ui, const Surface& surface, const Axes& axes, const Plot& plot);
/// Moves a cross that stays where it is left, so that a panel beside it is never empty.
Point probe_field(Ui& ui, const Surface& surface, const Axes& axes, const Plot& plot);
/// Lets the keys read a plot that the pointer reads, and reports drags by either.
void follow_drags(Ui& ui, const Surface& surface, const Axes& axes, const Plot& plot,
                  PlotEvents& events);
/// Shows the reading under the pointer, and leaves it to the caller what a press or a key does.
PlotEvents watch_pointer(Ui& ui, const Surface& surface, const Axes& axes, const Plot& plot);

}  // namespace posterior::ui
