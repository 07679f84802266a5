#pragma once

#include "core/json.h"
#include "layout/bytes/byte_text.h"
#include "layout/bytes/decode.h"

namespace opwright::cli {

/// What `decode` has read, and how it prints that.
struct Decoding
{
    std::vector<layout::Slot> slots;
    layout::Bytes bytes;
    std::optional<layout::Bytes> expected;
    layout::ByteForm form = layout::ByteForm::Int64;
    /// The bytes in the form asked for, where they are to be shown.
    std::optional<std::string> encoded;
    Diagnostics remarks;
    /// Else `slots` has only the leading fields.
    bool complete = true;
};

std::string decodingText(const Decoding& decoding);
Json decodingJson(const Decoding& decoding);

} // namespace opwright::cli
