#include "core/message.h"

#include <fmt/args.h>

namespace opwright {

Message Message::verbatim(std::string text)
{
    Message message;
    message.m_verbatim = std::move(text);
    return message;
}

std::string Message::text(const Translator& translator) const
{
    if (m_pattern.empty())
        return m_verbatim;
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Message& part : m_arguments)
        store.push_back(part.text(translator));
    return formattedFrom(translator ? translator(m_pattern) : std::string(m_pattern), store);
}

} // namespace opwright
