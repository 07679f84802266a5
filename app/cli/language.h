#pragma once

#include "core/message.h"

#include <span>

/// Text for people follows the locale. JSON, SARIF, CSV and the words that tools look for
/// ("error:", rule names) never do.
namespace opwright::cli {

struct Translation
{
    std::string_view english;
    std::string_view translated;
};

/// Generated from resources/translations.
std::span<const Translation> chineseCatalogue();

/// Into the user's language. It takes patterns, and also whole texts such as a rule's summary.
const Message::Translator& translator();

/// `message` in the user's language.
inline std::string shown(const Message& message)
{
    return message.text(translator());
}

} // namespace opwright::cli
