#include "lab/assets.hpp"

#include "core/error.hpp"
#include "io/files.hpp"
#include "io/packed_images.hpp"

namespace posterior {

std::string Assets::read(const std::string& path) const {
  if (!folder_)
    throw InputError("data.path cannot be read from a page. Put the file's content in data.text.");
  return read_file(path.starts_with('/') ? path : *folder_ + path);
}

std::shared_ptr<const Download> Assets::request(const std::string& name) {
  File& file = files_[name];
  if (bundle_ != nullptr && !file.images) file.bytes = std::make_shared<std::string>(bundle_(name));
  if (file.bytes || file.images) return std::make_shared<Download>(Download{1, true, {}});
  std::shared_ptr<Download> download = file.download.lock();
  if (!download) file.download = download = std::make_shared<Download>();
  return download;
}

Job<std::shared_ptr<const PackedImages>> Assets::images(std::string name) {
  File& file = files_[name];
  if (file.images) co_return file.images;

  // Another job may finish the same file between two slices of this one, and drop its bytes.
  const std::shared_ptr<const std::string> bytes =
      file.bytes ? file.bytes : std::make_shared<std::string>();
  Job<PackedImages> reading = read_packed_images(*bytes);
  while (reading.step()) co_yield reading.progress();
  file.bytes.reset();
  try {
    file.images = std::make_shared<PackedImages>(reading.finish());
  } catch (const InputError& error) {
    throw InputError("The data file " + name + " cannot be used: " + error.what() + ".");
  }
  co_return file.images;
}

std::vector<std::string> Assets::awaited() const {
  std::vector<std::string> names;
  for (const auto& [name, file] : files_) {
    if (!file.download.expired()) names.push_back(name);
  }
  return names;
}

void Assets::set_progress(const std::string& name, double progress) {
  if (const auto download = files_[name].download.lock()) download->progress = progress;
}

void Assets::deliver(const std::string& name, std::string bytes) {
  File& file = files_[name];
  file.bytes = std::make_shared<std::string>(std::move(bytes));
  if (const auto download = std::exchange(file.download, {}).lock()) *download = {1, true, {}};
}

void Assets::fail(const std::string& name, std::string reason) {
  if (const auto download = std::exchange(files_[name].download, {}).lock()) {
    download->failure = std::move(reason);
  }
}

}  // namespace posterior
