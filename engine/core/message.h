#pragma once

#include "core/format.h"

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace opwright {

/// Words for the user. A message keeps its English pattern apart from its arguments, so that
/// the window can show it in another language while the engine knows nothing of languages.
class Message
{
    template <class>
    using Text = std::string;

public:
    /// Maps an English pattern to the pattern to show.
    using Translator = std::function<std::string(std::string_view)>;

    Message() = default;

    /// A sentence to translate: `Message::tr("unknown key '{}'", key)`. Arguments are text,
    /// numbers or other messages. The name is the one that Qt Linguist's extractor looks for,
    /// and it would take a string literal as first argument for a comment.
    template <class... Args>
    static Message tr(fmt::format_string<Text<Args>...> pattern, const Args&... arguments)
    {
        const fmt::string_view view = pattern;
        Message message;
        message.m_pattern = {view.data(), view.size()};
        (message.m_arguments.push_back(argument(arguments)), ...);
        return message;
    }

    /// Text that reads the same in every language, such as code or another program's output.
    static Message verbatim(std::string text);

    std::string text(const Translator& translator = {}) const;
    bool empty() const { return m_pattern.empty() && m_verbatim.empty(); }

private:
    template <class T>
    static Message argument(const T& value)
    {
        if constexpr (std::is_same_v<T, Message>)
            return value;
        else if constexpr (std::is_constructible_v<std::string, const T&>)
            return verbatim(std::string(value));
        else
            return verbatim(formatted("{}", value));
    }

    std::string_view m_pattern;
    std::vector<Message> m_arguments;
    std::string m_verbatim;
};

} // namespace opwright
