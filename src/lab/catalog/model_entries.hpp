#pragma once

#include <vector>

#include "lab/catalog/catalog.hpp"

namespace posterior {

std::vector<ModelKind> generative_models();
std::vector<ModelKind> discriminative_models();

/// A list with a number for each class or column. Throws InputError if its length is another.
std::vector<double> one_for_each(const Spec& spec, const char* key, int count,
                                 std::string_view things);

}  // namespace posterior
