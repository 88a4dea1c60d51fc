#include "experiment/declare.hpp"

namespace posterior::declare {
namespace {

Parameter typed(Parameter::Type type, std::string&& key, std::string&& label, std::string&& help,
                Value initial, double min = 0, double max = 0) {
  return {.key = std::move(key),
          .label = std::move(label),
          .help = std::move(help),
          .type = type,
          .initial = std::move(initial),
          .min = min,
          .max = max};
}

}  // namespace

Parameter flag(std::string key, std::string label, std::string help, bool initial) {
  return typed(Parameter::Type::flag, std::move(key), std::move(label), std::move(help), initial);
}

Parameter choice(std::string key, std::string label, std::string help,
                 std::vector<Parameter::Choice> choices) {
  Parameter p = typed(Parameter::Type::choice, std::move(key), std::move(label), std::move(help),
                      choices[0].name);
  p.choices = std::move(choices);
  return p;
}

Parameter position(std::string key, std::string label, std::string help, Value initial) {
  return typed(Parameter::Type::integer, std::move(key), std::move(label), std::move(help),
               std::move(initial), 0, 1e6);
}

Parameter coordinates(std::string key, std::string label, std::string help, int fewest, int most) {
  Parameter p = typed(Parameter::Type::numbers, std::move(key), std::move(label), std::move(help),
                      {}, -1e15, 1e15);
  p.fewest = fewest;
  p.most = most;
  return p;
}

Parameter number(std::string key, std::string label, std::string help, double initial, double min,
                 double max, std::vector<double> stops) {
  Parameter p = typed(Parameter::Type::number, std::move(key), std::move(label), std::move(help),
                      initial, min, max);
  p.stops = std::move(stops);
  return p;
}

Parameter integer(std::string key, std::string label, std::string help, int initial, double min,
                  double max, std::vector<double> stops) {
  Parameter p = number(std::move(key), std::move(label), std::move(help), initial, min, max,
                       std::move(stops));
  p.type = Parameter::Type::integer;
  return p;
}

Parameter pause_at() {
  return typed(
      Parameter::Type::integer, "pause_at", "Pause at",
      "Training on screen waits after so many steps; null lets it play. A report ignores this.", {},
      0, 1e15);
}

Parameter advanced(Parameter parameter) {
  parameter.advanced = true;
  return parameter;
}

// One division of whole numbers gives the double that the decimal would be read as.
std::vector<double> even_stops(double low, double high, int steps) {
  std::vector<double> stops;
  for (int i = 0; i <= steps; ++i) stops.push_back((low * (steps - i) + high * i) / steps);
  return stops;
}

}  // namespace posterior::declare
