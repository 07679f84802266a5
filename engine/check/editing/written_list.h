#pragma once

#include "core/diagnostic.h"
#include "cpp/lexer.h"
#include "tree/definition/definition.h"

namespace opwright::check {

/// A list of dtypes or formats that stands in the text as `{a, b, c}`, and the edits to it. They
/// keep its qualifiers, its comments and its way of breaking lines.
class WrittenList
{
public:
    /// Nothing for a list that is computed, comes from a macro or stands in another file.
    static std::optional<WrittenList> find(const cpp::LexedFile& file, const tree::TypeList& list);

    /// The same for two ports that share a named list.
    std::size_t begin() const { return m_items.front().whole.begin; }

    /// `word` is as the ini spells it.
    Edit appended(std::string_view word, std::size_t times = 1) const;
    /// At least one item must be left.
    std::vector<Edit> removed(std::size_t first, std::size_t count = 1) const;

private:
    struct Item
    {
        /// With its qualifier, and without.
        Range whole;
        Range name;
        /// The comma after it, if there is one.
        std::optional<std::size_t> comma;
    };

    bool isBlank(Range range) const;

    Source m_source;
    std::vector<Item> m_items;
};

} // namespace opwright::check
