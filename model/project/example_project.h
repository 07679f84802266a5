#pragma once

#include "core/result.h"

#include <QString>

namespace opwright::model {

enum class ExampleEdits : std::uint8_t { Keep, Drop };

/// Where the bundled example project lies for this user.
QString exampleFolder();
/// Writes the bundled example project to `exampleFolder()`, where it can be edited and compiled.
Result<> installExample(ExampleEdits edits);

} // namespace opwright::model
