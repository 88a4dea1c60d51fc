#include "io/plain_text.hpp"

#include <utility>

#include "core/error.hpp"
#include "io/formats.hpp"
#include "io/gzip.hpp"
#include "io/limits.hpp"
#include "io/workbook.hpp"

namespace posterior {

Job<PlainText> plain_text_of(std::string_view bytes, GivenEncoding encoding, bool only_start,
                             GivenSheet sheet) {
  PlainText plain{bytes};
  const auto hold = [&](std::string text) {
    plain.held = std::make_shared<const std::string>(std::move(text));
    plain.text = *plain.held;
  };
  plain.gzipped = is_gzip(bytes);
  if (plain.gzipped) {
    std::string unpacked = co_await gunzip(bytes, kMostFileBytes).worth(0.7);
    hold(std::move(unpacked));
  }
  if (is_workbook(plain.text)) {
    std::string csv = co_await sheet_as_csv(plain.text, sheet).worth(0.3);
    hold(std::move(csv));
    plain.encoding = "utf-8";
    plain.of_workbook = true;
    co_return plain;
  }
  if (is_idx(plain.text))
    throw InputError(Message{"this is an IDX file. ",
                             on_screen_as({"Give it as ", mention("data.images"),
                                           ", with its labels as ", mention("data.labels")},
                                          "Open it as images, with the file of its labels"),
                             "."});
  refuse_other_binary(plain.text);

  DecodedText decoded = co_await decode_text(plain.text, encoding, only_start).worth(0.3);
  plain.encoding = decoded.encoding->name;
  if (decoded.converted) hold(std::move(*decoded.converted));
  while (plain.text.starts_with("\uFEFF")) plain.text.remove_prefix(3);
  co_return plain;
}

}  // namespace posterior
