#pragma once

#include "runner/unit_tests/test_cases.h"

namespace opwright::runner {

/// Adds what the recorder wrote of the tests in `file`, as cases on `soc`.
void addRecording(std::string_view recording, const std::string& file, const Soc& soc,
                  TestCases& found);

} // namespace opwright::runner
