#pragma once

#include "core/source_text.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace opwright::ini {

enum class Dialect : std::uint8_t { Aicpu, AiCore, SimplifiedKey };

inline constexpr std::array allDialects = {Dialect::Aicpu, Dialect::AiCore, Dialect::SimplifiedKey};
inline constexpr std::string_view simplifiedKeySuffix = "_simplified_key.ini";

/// "aicpu", "aicore" or "simplified-key".
std::string_view dialectName(Dialect dialect);
std::optional<Dialect> parseDialect(std::string_view name);

/// Nothing for ini files of other kinds, such as platform files and tool settings.
std::optional<Dialect> detectDialect(const SourceText& source);

/// Whether `key` is spelt like a SoC family, as in "ascend910b".
bool namesSocFamily(std::string_view key);

} // namespace opwright::ini
