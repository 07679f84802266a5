#include "check/editing/written_list.h"

#include "core/text.h"
#include "cpp/cursor.h"
#include "tree/definition/type_names.h"

#include <algorithm>

namespace opwright::check {

std::optional<WrittenList> WrittenList::find(const cpp::LexedFile& file, const tree::TypeList& list)
{
    if (list.items.empty() || list.items.front().place.source->path() != file.source()->path())
        return std::nullopt;
    const cpp::Tokens tokens = file.tokens();
    auto open = std::ranges::lower_bound(tokens, list.items.front().place.range.begin, {},
                                         &cpp::Token::begin);
    while (open != tokens.begin() && open != tokens.end()
           && (open->isIdentifier() || open->is("::")))
        --open;
    if (open == tokens.end() || !open->is("{"))
        return std::nullopt;

    WrittenList written;
    written.m_source = file.source();
    cpp::Cursor cursor(cpp::Cursor({open, tokens.end()}).group());
    for (const tree::Word& word : list.items) {
        const std::size_t begin = cursor.peek().begin;
        while (cursor.accept("::") || (cursor.peek(1).is("::") && cursor.next().isIdentifier())) {
        }
        const cpp::Token& name = cursor.next();
        if (name.range() != word.place.range
            || tree::iniWordOf(name.text).value_or(std::string(name.text)) != word.text)
            return std::nullopt;
        Item& item = written.m_items.emplace_back(Item{{begin, name.end}, name.range()});
        if (cursor.peek().is(","))
            item.comma = cursor.next().begin;
    }
    return cursor.atEnd() ? std::optional(written) : std::nullopt;
}

bool WrittenList::isBlank(Range range) const
{
    return trimmed(m_source->slice(range)).empty();
}

Edit WrittenList::appended(std::string_view word, std::size_t times) const
{
    const Item& last = m_items.back();
    const auto lineOf = [&](const Item& item) { return m_source->position(item.whole.begin).line; };
    std::string separator = ", ";
    if (m_items.size() > 1 && std::ranges::adjacent_find(m_items, {}, lineOf) == m_items.end()) {
        const Range above = m_source->line(lineOf(last) - 1);
        if (isBlank({above.end, last.whole.begin}))
            separator = formatted(",{}", m_source->slice({above.end, last.whole.begin}));
    }
    const std::string item =
        formatted("{}{}{}", separator, m_source->slice({last.whole.begin, last.name.begin}),
                  tree::constantOf(word));
    Edit edit{.range = {last.whole.end, last.whole.end}};
    while (times-- > 0)
        edit.replacement += item;
    return edit;
}

std::vector<Edit> WrittenList::removed(std::size_t first, std::size_t count) const
{
    // The last items go with the comma before them, and the others with the one after.
    const bool atEnd = first + count == m_items.size();
    std::vector<Edit> edits;
    for (std::size_t index = first; index < first + count; ++index) {
        const Item& item = m_items[index];
        const std::size_t comma = (atEnd ? m_items[index - 1] : item).comma.value_or(0);
        const Range between = atEnd ? Range{comma + 1, item.whole.begin}
                                    : Range{comma + 1, m_items[index + 1].whole.begin};
        const Range separator{comma, isBlank(between) ? between.end : between.begin};
        edits.push_back({atEnd ? separator : item.whole, {}});
        edits.push_back({atEnd ? item.whole : separator, {}});
    }
    return edits;
}

} // namespace opwright::check
