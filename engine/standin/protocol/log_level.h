#pragma once

namespace standin {

/// The first four have the numbers of the vendor's `DLOG_DEBUG` to `DLOG_ERROR`.
enum class LogLevel { Debug, Info, Warning, Error, Silent };

} // namespace standin
