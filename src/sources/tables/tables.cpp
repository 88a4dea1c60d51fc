#include <algorithm>
#include "engine/assets.hpp"
#include "experiment/keys.hpp"
#include "io/bundled.hpp"
#include "sources/entries.hpp"
#include "sources/rows.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/table_data.hpp"

namespace posterior {
namespace {

// Made up. No picnic went ahead in the rain, so that there is a count of 0 to learn from.
constexpr std::string_view kPicnics = R"(sky,wind,day,picnic
sun,calm,weekend,yes
sun,calm,weekend,yes
sun,calm,weekday,yes
sun,calm,weekday,no
sun,breeze,weekend,yes
sun,breeze,weekend,yes
sun,breeze,weekday,yes
sun,gale,weekend,yes
sun,gale,weekday,no
cloud,calm,weekend,yes
cloud,calm,weekend,yes
cloud,calm,weekday,no
cloud,breeze,weekend,yes
cloud,breeze,weekday,no
cloud,breeze,weekday,no
cloud,gale,weekend,no
cloud,gale,weekday,no
rain,calm,weekend,no
rain,breeze,weekday,no
rain,gale,weekend,no
)";

Job<std::shared_ptr<const Data>> load_species(Spec spec, std::uint32_t seed, Assets& /*assets*/) {
  spec.values.emplace_back(data_key::kLabel, "species");
  co_return built_in_table(bundled_tables(spec.kind + ".csv"), {}, spec, seed);
}

Job<std::shared_ptr<const Data>> load_picnics(Spec spec, std::uint32_t seed, Assets& /*assets*/) {
  spec.values.emplace_back(data_key::kLabel, "picnic");
  co_return built_in_table(kPicnics, {}, spec, seed);
}

Parameter columns(Value initial) {
  return {.key = "columns",
          .label = "Columns",
          .help = initial.is_null() ? "The features, in this order. By default they are all but "
                                      "the label, ids and free text."
                                    : "The features, in this order.",
          .type = Parameter::Type::columns,
          .initial = std::move(initial),
          .fewest = 1,
          .most = 100'000,
          .hidden = true};
}

SourceKind built_in(std::string name, std::string title, std::string help, const char* across,
                    const char* up, double held_out, decltype(SourceKind::load) load) {
  return {{std::move(name),
           std::move(title),
           std::move(help),
           {columns(Value::List{across, up}), test_fraction_key(held_out), points_parameter()}},
          "boundaries",
          nullptr,
          load};
}

SourceKind own_table() {
  std::vector<Parameter> parameters = table_file_keys();
  parameters.insert(
      parameters.end(),
      {columns({}),
       {.key = "threshold",
        .help = "Turns numbers from this up into 1 and the rest into 0, in queries too.",
        .min = -1e15,
        .max = 1e15,
        .hidden = true},
       test_fraction_key(0.25, "test_path"),
       points_parameter()});
  for (const auto keys : {preparation_keys, layout_keys, cell_keys})
    std::ranges::move(keys(), std::back_inserter(parameters));
  parameters.push_back(old_version_key());
  return {{"table", "Your table", "A table of your own, as CSV or ARFF.", std::move(parameters)},
          "boundaries",
          nullptr,
          load_table_files,
          SourceKind::OwnFiles::table,
          with_table_guesses};
}

}  // namespace

std::vector<SourceKind> table_sources() {
  return {
      built_in("iris", "Irises", "Edgar Anderson's 150 irises of three species, in centimetres.",
               "petal_length", "sepal_width", 0.3, load_species),
      built_in(
          "penguins", "Penguins",
          "344 penguins of three species, measured by Kristen Gorman and the Palmer Station LTER.",
          "bill_length_mm", "flipper_length_mm", 0.3, load_species),
      built_in("picnics", "Picnics (made up)",
               "Twenty made-up days, all in text: sky, wind and day, and whether there was a "
               "picnic.",
               "sky", "wind", 0, load_picnics),
      own_table(),
  };
}

}  // namespace posterior
