// The entry of each source of data. catalog/sources.cpp lists them.
#pragma once

#include <vector>

#include "engine/kinds.hpp"

namespace posterior {

inline constexpr int kMnistTrainImages = 60'000;

SourceKind mnist_source();
SourceKind idx_source();
std::vector<SourceKind> generator_sources();
SourceKind students_source();
std::vector<SourceKind> table_sources();
std::vector<SourceKind> message_sources();
SourceKind no_data_source();

}  // namespace posterior
