#pragma once

#include "lsp/channel.h"

namespace opwright::lsp {

/// Answers an editor until it says `exit` or the input ends. True if it had asked to shut down
/// first. It runs none of the user's code, and writes no file.
Result<bool> serve(Channel& channel, const Message::Translator& translator = {});

} // namespace opwright::lsp
