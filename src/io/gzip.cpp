#include "io/gzip.hpp"

#include <zlib.h>

#include <memory>
#include <new>

#include "core/error.hpp"

namespace posterior {

bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1f\x8b"); }

// NOLINTBEGIN(*-reinterpret-cast): zlib takes its bytes as unsigned
Job<std::string> gunzip(std::string_view bytes, std::size_t limit) {
  constexpr int kGzipWindow = 16 + MAX_WBITS;
  constexpr uInt kSliceBytes = 1U << 18U;

  z_stream stream{};
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());

  std::string unpacked;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    unpacked.resize(stream.total_out + kSliceBytes);
    stream.next_out = reinterpret_cast<Bytef*>(&unpacked[stream.total_out]);
    stream.avail_out = kSliceBytes;
    status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) throw InputError("the gzip data is cut off");
    if (status != Z_OK && status != Z_STREAM_END) throw InputError("the gzip data is damaged");
    if (stream.total_out > limit) {
      throw InputError("it unpacks to more than " + std::to_string(limit) + " bytes");
    }
    co_yield static_cast<double>(stream.total_in) / static_cast<double>(bytes.size());
  }
  unpacked.resize(stream.total_out);
  co_return unpacked;
}
// NOLINTEND(*-reinterpret-cast)

}  // namespace posterior
