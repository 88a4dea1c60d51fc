// Fits naive Bayes to the original MNIST files with the core alone: train-mnist FOLDER
#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>

#include "core/models/bernoulli_nb.hpp"
#include "core/models/prior.hpp"
#include "core/studies/metrics.hpp"

namespace {

constexpr int kPixels = 28 * 28;

std::string after_header(const std::string& path, int header_bytes) {
  std::ifstream file(path, std::ios::binary);
  if (!file.seekg(header_bytes)) throw std::runtime_error("Cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

posterior::Dataset read_mnist(const std::string& stem) {
  const std::string grey = after_header(stem + "-images-idx3-ubyte", 16);
  const std::string labels = after_header(stem + "-labels-idx1-ubyte", 8);
  posterior::BitMatrix ink(static_cast<int>(labels.size()), kPixels);
  for (int i = 0; i < ink.rows() * kPixels; ++i) {
    if (static_cast<unsigned char>(grey.at(i)) >= 128) ink.set(i / kPixels, i % kPixels);
  }
  return {posterior::Features(std::move(ink)),
          {labels.begin(), labels.end()},
          {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}};
}

}  // namespace

int main(int argc, char** argv) {
  using namespace posterior;
  const std::string folder = argc > 1 ? argv[1] : ".";
  const Dataset train = read_mnist(folder + "/train");
  const Dataset test = read_mnist(folder + "/t10k");
  const auto model = fit_bernoulli_nb(train, 1, class_prior(train, PriorRule::empirical)).finish();
  std::cout << measure(model, test).finish().accuracy.value() << '\n';
}
