#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "engine/assets.hpp"
#include "experiment/value.hpp"
#include "io/idx.hpp"

namespace posterior {

/// What one file of images holds.
struct LabelledImages : BinaryImages {
  /// Empty for an IDX file, and for a table without a label.
  std::vector<std::string> labels;
  /// The position of a table's label, and its name.
  std::optional<int> label_column;
  std::string label_name;
  bool transposed = false;
  std::vector<Message> warnings;
};

/// Reads the file under `key` of an `idx` spec: IDX, or a table with an image in each row. A second
/// file is stored as `train` was. Throws InputError, naming the file.
Job<std::shared_ptr<const LabelledImages>> read_own_images(const Spec& spec, std::string key,
                                                           const Assets& assets,
                                                           const LabelledImages* train);

/// The labels of the images under `prefix` + "images": their own, or those of their file of labels.
Job<std::vector<std::string>> read_image_labels(const Spec& spec, std::string prefix,
                                                const Assets& assets, const LabelledImages& images);

/// Reads a table with a label and the grey levels of an image in each row, straight into bits. A
/// second file, whose images are as large as those of `train`, may lack the label. `prefix`
/// is that of its key, such as "test_". Throws InputError.
Job<LabelledImages> read_image_rows(std::string_view bytes, const Spec& spec, std::string prefix,
                                    bool transposed, const LabelledImages* train);

}  // namespace posterior
