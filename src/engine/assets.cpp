#include "engine/assets.hpp"

#include "core/error.hpp"
#include "experiment/words.hpp"
#include "io/files.hpp"
#include "io/grey_images.hpp"
#include "io/packed_images.hpp"

namespace posterior {
namespace {

/// Keeps the bytes alive for as long as `Read` looks at them.
template <class Result, auto Read>
Job<Result> read_owned(std::string bytes) {
  auto images = co_await Read(bytes).worth(1);
  co_return std::make_shared<const decltype(images)>(std::move(images));
}

}  // namespace

std::shared_ptr<const OwnFile> Assets::open(const std::string& path) const {
  if (keeps(path)) return kept_.at(path);
  if (!folder_) {
    throw InputError(Message{"The page does not have the file ", in_quotes(path),
                             ", and cannot read it from disk. Drop it on the page",
                             on_screen_as(", or put its content in data.text", ""), "."});
  }
  return std::make_shared<OwnFile>(OwnFile{read_file(path_from(*folder_, path))});
}

std::string Assets::keep(const std::string& name, std::string bytes) {
  std::string unused = name;
  for (int number = 2; keeps(unused); ++number) {
    if (kept_.at(unused)->bytes == bytes) return unused;
    unused = name + " (" + std::to_string(number) + ")";
  }
  kept_[unused] = std::make_shared<OwnFile>(OwnFile{std::move(bytes)});
  return unused;
}

std::shared_ptr<const Download> Assets::request(const std::string& name) {
  File& file = files_[name];
  if (bundle_ != nullptr && !file.arrived()) file.bytes = bundle_(name);
  if (file.arrived()) return std::make_shared<Download>(Download{1, true, {}});
  std::shared_ptr<Download> download = file.download.lock();
  if (!download) file.download = download = std::make_shared<Download>();
  return download;
}

std::string Assets::take(const std::string& name) {
  return std::exchange(files_[name].bytes, {}).value_or("");
}

Job<Assets::Images> Assets::unpacked(std::string name, Unpacker unpack) {
  File& file = files_[name];
  if (file.images) co_return *file.images;
  if (!file.unpacking) {
    file.unpacking =
        std::make_shared<Job<Images>>(unpack(std::exchange(file.bytes, {}).value_or("")));
  }

  // Other jobs may take turns with this one, and one of them may be the first to see the end.
  const std::shared_ptr<Job<Images>> unpacking = file.unpacking;
  while (unpacking->step()) co_yield unpacking->progress();
  if (file.unpacking == unpacking) file.unpacking.reset();
  try {
    if (!file.images) file.images = unpacking->finish();
  } catch (const InputError& error) {
    throw InputError("The data file " + name + " cannot be used: " + error.what() + ".");
  }
  co_return *file.images;
}

Job<std::shared_ptr<const PackedImages>> Assets::images(std::string name) {
  const Images found =
      co_await unpacked(std::move(name), read_owned<Images, read_packed_images>).worth(1);
  co_return std::get<std::shared_ptr<const PackedImages>>(found);
}

Job<std::shared_ptr<const GreyImages>> Assets::grey_images(std::string name) {
  const Images found =
      co_await unpacked(std::move(name), read_owned<Images, read_grey_images>).worth(1);
  co_return std::get<std::shared_ptr<const GreyImages>>(found);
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
  file.bytes = std::move(bytes);
  if (const auto download = std::exchange(file.download, {}).lock()) *download = {1, true, {}};
}

void Assets::fail(const std::string& name, std::string reason) {
  if (const auto download = std::exchange(files_[name].download, {}).lock()) {
    download->failure = std::move(reason);
  }
}

}  // namespace posterior
