#include "cli/output_file.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_asm.h>
#endif

#include "core/error.hpp"
#include "io/files.hpp"
#include "io/writing.hpp"
#include "sources/file_slots.hpp"

namespace posterior {

void note_named_files(const Experiment& experiment, const std::string& folder) {
  for (const FileSlot& slot : filled_slots(experiment.data)) {
    const std::string& name = experiment.data[slot.key].text();
    note_input(path_from(folder, name));
  }
}

void require_no_input(const std::string& path) {
  if (const auto input = input_at(path)) {
    throw InputError("Writing " + path + " would replace " + *input +
                     ", which is an input of this command. Give the output another name.");
  }
}

void write_output(const std::string& path, std::string_view bytes) {
  require_no_input(path);
#ifdef __EMSCRIPTEN__
  // Node has no signal mask, but a signal with a listener waits until the program has returned.
  EM_ASM(for (const name of "SIGINT SIGTERM SIGHUP".split(" ")) process.on(name, Object));
#endif
  replace_file(path, bytes);
}

}  // namespace posterior
