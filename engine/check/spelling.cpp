#include "check/spelling.h"

#include "core/text.h"

#include <algorithm>

namespace opwright::check {

bool haveSameLetters(std::string_view left, std::string_view right)
{
    const auto letters = [](std::string_view name) {
        std::string text = lowered(name);
        std::erase(text, '_');
        return text;
    };
    return letters(left) == letters(right);
}

std::optional<Fix> renaming(std::span<const tree::Word> words, const std::string& name, bool safe)
{
    if (words.empty() || !std::ranges::all_of(name, isNameCharacter))
        return std::nullopt;
    Fix fix{.title = Message::tr("Change to '{}'", name), .safe = safe};
    for (const tree::Word& word : words) {
        Range range = word.place.range;
        if (range.size() >= 2 && word.place.source->slice(range).starts_with('"'))
            range = {range.begin + 1, range.end - 1};
        if (word.place.source->slice(range) != word.text)
            return std::nullopt;
        if (fix.edits.empty() || fix.edits.back().range.end < range.begin)
            fix.edits.push_back({range, name});
    }
    return fix;
}

} // namespace opwright::check
