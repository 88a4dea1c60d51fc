#include "lab/sources/tables.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "io/bundled.hpp"
#include "io/gzip.hpp"
#include "lab/assets.hpp"
#include "lab/sources/rows.hpp"
#include "lab/sources/table_data.hpp"

namespace posterior {
namespace {

constexpr std::size_t kMostUnpackedBytes = std::size_t{512} << 20U;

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

Job<TypedTable> read_table(std::string bytes, std::optional<bool> header) {
  if (is_gzip(bytes)) {
    std::string unpacked = co_await gunzip(bytes, kMostUnpackedBytes);
    bytes = std::move(unpacked);
  }
  const Grid grid = co_await read_csv(bytes).worth(0.5);
  TypedTable table = co_await type_columns(grid, header).worth(0.5);
  co_return table;
}

Job<std::shared_ptr<const Data>> load_own(Spec spec, std::uint32_t seed, Assets& assets) {
  if (spec["path"].is_null() == spec["text"].is_null())
    throw InputError("A table needs either data.path or data.text, and not both.");
  const bool from_file = spec["text"].is_null();
  std::optional<bool> header;
  if (!spec["header"].is_null()) header = spec["header"].flag();

  Job<TypedTable> reading =
      read_table(from_file ? assets.read(spec["path"].text()) : spec["text"].text(), header);
  while (reading.step()) co_yield reading.progress();
  TypedTable table;
  try {
    table = reading.finish();
  } catch (const InputError& error) {
    throw InputError((from_file ? spec["path"].text() : "data.text") +
                     " cannot be read: " + error.what());
  }

  std::optional<double> threshold;
  if (!spec["threshold"].is_null()) threshold = spec["threshold"].number();
  co_return finish_data(data_from_table(table, {spec["label"], spec["columns"], threshold,
                                                spec["test_fraction"].number(), seed}),
                        spec, threshold);
}

Job<std::shared_ptr<const Data>> load_built_in(Spec spec, std::uint32_t seed, Assets& /*assets*/) {
  const bool picnics = spec.kind == "picnics";
  const TypedTable table =
      read_table(std::string(picnics ? kPicnics : bundled_tables(spec.kind + ".csv")), true)
          .finish();
  const TableChoices choices{
      picnics ? "picnic" : "species", spec["columns"], {}, spec["test_fraction"].number(), seed};
  co_return finish_data(data_from_table(table, choices), spec);
}

Parameter columns(Value initial) {
  return {
      .key = "columns",
      .label = "Columns",
      .help = initial.is_null()
                  ? "The features, in this order; null takes all but the label, ids and free text."
                  : "The features, in this order.",
      .type = Parameter::Type::columns,
      .initial = std::move(initial),
      .fewest = 1,
      .most = 100'000,
      .hidden = true};
}

Parameter test_fraction(double initial) {
  return {.key = "test_fraction",
          .label = "Test fraction",
          .help = "The share of each class that is kept back for testing; 0 trains on every row.",
          .initial = initial,
          .max = 0.99,
          .stops = {0, 0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.7, 0.9}};
}

SourceKind built_in(std::string name, std::string title, std::string help, const char* across,
                    const char* up, double held_out) {
  return {{std::move(name),
           std::move(title),
           std::move(help),
           {columns(Value::List{across, up}), test_fraction(held_out), points_parameter()}},
          "boundaries",
          nullptr,
          load_built_in};
}

SourceKind own_table() {
  return {{"table",
           "Your table",
           "A table of your own, as CSV.",
           {{.key = "path",
             .help = "The file, relative to the experiment's.",
             .type = Parameter::Type::text,
             .hidden = true},
            {.key = "text",
             .help = "The file's content, in place of a path.",
             .type = Parameter::Type::text,
             .hidden = true},
            {.key = "label",
             .help = "The column of classes; null picks one, and says which.",
             .type = Parameter::Type::column,
             .hidden = true},
            columns({}),
            {.key = "header",
             .help = "Whether the first row names the columns; null looks.",
             .type = Parameter::Type::flag,
             .hidden = true},
            {.key = "threshold",
             .help = "Turns numbers from this up into 1 and the rest into 0, in queries too.",
             .min = -1e15,
             .max = 1e15,
             .hidden = true},
            test_fraction(0.25),
            points_parameter()}},
          "boundaries",
          nullptr,
          load_own};
}

}  // namespace

std::vector<SourceKind> table_sources() {
  return {
      built_in("iris", "Irises", "Edgar Anderson's 150 irises of three species, in centimetres.",
               "petal_length", "sepal_width", 0.3),
      built_in(
          "penguins", "Penguins",
          "344 penguins of three species, measured by Kristen Gorman and the Palmer Station LTER.",
          "bill_length_mm", "flipper_length_mm", 0.3),
      built_in("picnics", "Picnics (made up)",
               "Twenty made-up days, all in text: `sky`, `wind` and `day`, and whether there was a "
               "picnic.",
               "sky", "wind", 0),
      own_table(),
  };
}

}  // namespace posterior
