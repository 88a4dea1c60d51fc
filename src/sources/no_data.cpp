#include "engine/data.hpp"
#include "sources/entries.hpp"

namespace posterior {
namespace {

Job<std::shared_ptr<const Data>> load_nothing(Spec /*spec*/, std::uint32_t /*seed*/,
                                              Assets& /*assets*/) {
  co_return std::make_shared<Data>();
}

}  // namespace

SourceKind no_data_source() {
  SourceKind source{{"none",
                     "No data",
                     "For a room or an analysis that makes its own. It takes no models, and is the "
                     "default there.",
                     {}},
                    "probability",
                    nullptr,
                    load_nothing};
  source.has_data = false;
  return source;
}

}  // namespace posterior
