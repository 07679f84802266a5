#include "cpp/token.h"

namespace opwright::cpp {

std::uint16_t hashName(std::string_view name)
{
    if (name.empty())
        return 0;
    // Three samples and the length tell names apart well enough for a filter, in constant time.
    const auto at = [&](std::size_t index) { return static_cast<unsigned char>(name[index]); };
    const std::size_t size = name.size();
    return static_cast<std::uint16_t>(((at(0) * 131U + at(size / 2)) * 131U + at(size - 1)) * 31U
                                      + size);
}

std::string spelling(Tokens tokens)
{
    std::string text;
    const Token* previous = nullptr;
    for (const Token& token : tokens) {
        const bool wouldMerge = previous != nullptr && previous->isIdentifier()
            && (token.isIdentifier() || token.kind == TokenKind::Number);
        if (previous != nullptr && (token.afterSpace || wouldMerge))
            text += ' ';
        text += token.text;
        previous = &token;
    }
    return text;
}

Range rangeOf(Tokens tokens)
{
    if (tokens.empty())
        return {};
    const Token& first = tokens.front();
    const Token& last = tokens.back();
    return first.file == last.file && first.end <= last.end ? Range{first.begin, last.end}
                                                            : first.range();
}

} // namespace opwright::cpp
