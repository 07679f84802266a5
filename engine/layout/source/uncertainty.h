#pragma once

#include "layout/source/resolution.h"

#include <unordered_set>

namespace opwright::layout {

/// Tells which of a unit's doubts could change a declaration, and which are of no account to it.
class Uncertainty
{
public:
    /// A doubt that could change a struct.
    struct Finding
    {
        Gap gap;
        /// The fields before it, which it cannot move.
        std::size_t fieldsBefore = 0;
    };

    explicit Uncertainty(const cpp::Unit& unit);

    /// Of an alias, a constant or a function, and of an enum's underlying type.
    std::optional<Gap> about(const Symbol& symbol);
    /// The first that could change the struct.
    std::optional<Finding> about(const Symbol& record, const Body& body);
    /// The first include before `token` that was not found, and may define any macro.
    const cpp::Doubt* missingIncludeBefore(const Token& token) const;

private:
    using Doubts = std::span<const cpp::Doubt* const>;

    /// Those that begin in the bytes from `begin` to `end` of `file`.
    Doubts beginningIn(const Source* file, std::size_t begin, std::size_t end) const;
    Doubts within(Tokens declaration) const;
    const cpp::Doubt* innermostAround(const Token& token) const;
    const cpp::Doubt* aroundDefinition(const Symbol& symbol);
    std::optional<Finding> amongMembers(const Symbol& record, const Body& body) const;

    const cpp::Unit& m_unit;
    /// In the order of their beginnings.
    std::unordered_map<const Source*, std::vector<const cpp::Doubt*>> m_byFile;
    /// The names in the branches that each macro keeps out.
    std::unordered_map<std::string_view, std::unordered_set<std::string_view>> m_skippedNames;
    std::unordered_map<const Symbol*, std::optional<Finding>> m_records;
    const cpp::Doubt* m_firstInclude = nullptr;
};

} // namespace opwright::layout
