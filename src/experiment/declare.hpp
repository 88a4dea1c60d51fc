#pragma once

#include <string>
#include <vector>
#include "experiment/parameter.hpp"

/// Short ways to declare the commonest parameters.
namespace posterior::declare {

Parameter flag(std::string key, std::string label, std::string help, bool initial);
/// The first is the default.
Parameter choice(std::string key, std::string label, std::string help,
                 std::vector<Parameter::Choice> choices);
/// Something counted from 0.
Parameter position(std::string key, std::string label, std::string help, Value initial = 0);
Parameter coordinates(std::string key, std::string label, std::string help, int fewest, int most);
Parameter number(std::string key, std::string label, std::string help, double initial, double min,
                 double max, std::vector<double> stops);
Parameter integer(std::string key, std::string label, std::string help, int initial, double min,
                  double max, std::vector<double> stops);
Parameter pause_at();

/// The same parameter, with its control behind "More".
Parameter advanced(Parameter parameter);

/// From `low` to `high` in so many equal steps.
std::vector<double> even_stops(double low, double high, int steps);

}  // namespace posterior::declare
