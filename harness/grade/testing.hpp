#pragma once

// For tests only.

#include <gmock/gmock.h>

#include "harness/base/error.hpp"
#include "harness/base/testing.hpp"

namespace kaktus::testing {

// Runs Python in the scratch folder. There, zip({NAME: BYTES}) gives a zip's bytes, and save(PATH, BYTES)
// writes.
inline void make_zips(const Scratch& scratch, const std::string& python) {
  scratch.write(".zips.py", R"(import io, zipfile
def zip(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, 'w', zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()
def save(path, data):
    open(path, 'wb').write(data)
)" + python);
  const Ran ran = scratch.shell("python3 .zips.py");
  if (ran.exit_code != 0) throw std::runtime_error(ran.err);
}

}  // namespace kaktus::testing
