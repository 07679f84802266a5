#pragma once

#include "layout/source/resolution.h"

#include <functional>

namespace opwright::layout {

/// Which scopes' names are visible in which others: those of bases, and of used and inline
/// namespaces. A look-up does not slow down with the number of imports.
class Imports
{
public:
    /// Gives the symbol that a scope has of the wanted name, or null if it does not count.
    using Take = std::function<Symbol*(Scope&)>;

    /// `imported` must have all its symbols.
    void add(const Scope& importer, Scope& imported);
    /// The nearest symbol `name` that `scope` imports, at first or second hand.
    Symbol* find(const Scope& scope, std::string_view name, const Take& take, Budget& budget);

private:
    struct Node
    {
        /// What it imports, and the place of each in their order.
        std::vector<Scope*> imports;
        std::unordered_map<const Scope*, std::size_t> order;
        /// Those of its imports that have imports themselves.
        std::vector<const Scope*> relays;
        std::vector<const Scope*> importers;
        /// Where names were found at second hand.
        std::unordered_map<std::string_view, Scope*> found;
    };

    /// Those of `holders` that it imports at first hand, in order.
    static std::vector<Scope*> importedAmong(const Node& node, const std::vector<Scope*>& holders,
                                             std::string_view name, Budget& budget);

    std::unordered_map<const Scope*, Node> m_nodes;
    /// The imported scopes that have each name.
    std::unordered_map<std::string_view, std::vector<Scope*>> m_holders;
};

} // namespace opwright::layout
