#pragma once

#include "core/result.h"

#include <array>
#include <optional>
#include <vector>

namespace opwright::layout {

/// The ways in which tiling bytes reach a developer.
enum class ByteForm : std::uint8_t {
    Int64,  ///< `2048 32 10912 `, as unit tests expect; a partial last word is dropped.
    Int32,  ///< The same with narrower words.
    Log,    ///< `[AIC_INFO] tiling_data:0x5a 0x28 …`
    Hex,    ///< `5a28…`
    Binary, ///< The bytes themselves.
};

inline constexpr std::array allByteForms{ByteForm::Int64, ByteForm::Int32, ByteForm::Log,
                                         ByteForm::Hex, ByteForm::Binary};

/// "int64", "int32", "log", "hex" or "binary".
std::string_view formName(ByteForm form);
std::optional<ByteForm> parseByteForm(std::string_view name);

struct Reading
{
    ByteForm form = ByteForm::Int64;
    std::string bytes;
    /// Other forms that suit the input no worse.
    std::vector<ByteForm> alternatives;
    /// What the user should know of the form and the length.
    std::vector<Message> remarks;
    /// The form is a guess that the length does not bear out, or bytes are missing.
    bool doubtful = false;
};

/// Reads `input` in `form`, or else in the form that comes nearest to `expected` bytes. Words
/// may be pasted with the quotes and the statement around them; comments do not count.
Result<Reading> readBytes(std::string_view input, std::uint64_t expected,
                          std::optional<ByteForm> form = {});

/// The same for a struct whose size is not known: in `form`, or else in the likeliest.
Result<Reading> readLeadingBytes(std::string_view input, std::optional<ByteForm> form = {});

/// The same for a file's content. One of just the right size is binary if its name says so, or
/// if it cannot be read as text.
Result<Reading> readBytesOfFile(std::string_view path, std::string_view content,
                                std::uint64_t expected, std::optional<ByteForm> form = {});

/// The inverse. Unlike a unit test it fills up a partial last word, so that no value is lost.
std::string writeBytes(std::string_view bytes, ByteForm form);

} // namespace opwright::layout
