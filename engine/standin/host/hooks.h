#pragma once

#include "../protocol/log_level.h"

/// What the stand-in headers need from the program that runs a tiling function.
namespace standin {

/// Lines below this level are not even formatted, as on a device.
inline LogLevel logThreshold = LogLevel::Silent;

void log(LogLevel level, const char* file, int line, const char* format, ...);
/// Formats its text at any threshold, since the vendor's also goes to the framework.
void logError(const char* file, int line, const char* format, ...);
/// Ends the case, because its answer depends on a function or file that only the SDK has. `name`
/// goes into a translated message, so it is no prose.
[[noreturn]] void missing(const char* name);
/// Names the struct that the tiling data of this case is an image of.
void noteTilingStruct(const char* mangledName);

} // namespace standin
