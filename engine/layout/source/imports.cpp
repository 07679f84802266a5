#include "layout/source/imports.h"

#include <algorithm>
#include <unordered_set>

namespace opwright::layout {

void Imports::add(const Scope& importer, Scope& imported)
{
    Node& from = m_nodes[&importer];
    Node& to = m_nodes[&imported];
    if (&importer == &imported || !from.order.try_emplace(&imported, from.imports.size()).second)
        return;
    if (from.imports.empty()) {
        for (const Scope* outer : from.importers)
            m_nodes[outer].relays.push_back(&importer);
    }
    from.imports.push_back(&imported);
    if (!to.imports.empty())
        from.relays.push_back(&imported);
    if (to.importers.empty()) {
        for (const auto& entry : imported.symbols)
            m_holders[entry.first].push_back(&imported);
    }
    to.importers.push_back(&importer);
}

std::vector<Scope*> Imports::importedAmong(const Node& node, const std::vector<Scope*>& holders,
                                           std::string_view name, Budget& budget)
{
    std::vector<Scope*> scopes;
    if (const auto known = node.found.find(name); known != node.found.end())
        scopes.push_back(known->second);
    if (!budget.spend(std::min(holders.size(), node.imports.size())))
        return scopes;
    const std::ptrdiff_t remembered = std::ssize(scopes);
    if (holders.size() < node.imports.size()) {
        std::ranges::copy_if(holders, std::back_inserter(scopes),
                             [&](const Scope* each) { return node.order.contains(each); });
        std::ranges::sort(scopes.begin() + remembered, scopes.end(), {},
                          [&](const Scope* each) { return node.order.at(each); });
    } else {
        std::ranges::copy_if(node.imports, std::back_inserter(scopes),
                             [&](const Scope* each) { return each->symbols.contains(name); });
    }
    return scopes;
}

Symbol* Imports::find(const Scope& scope, std::string_view name, const Take& take, Budget& budget)
{
    const auto holders = m_holders.find(name);
    if (holders == m_holders.end() || !m_nodes.contains(&scope))
        return nullptr;
    // `take` may add imports, which moves a map's iterators but not its values.
    const auto& [keptName, scopes] = *holders;
    std::vector<const Scope*> queue{&scope};
    std::unordered_set<const Scope*> seen;
    for (std::size_t i = 0; i < queue.size() && budget.spend(1); ++i) {
        if (!seen.insert(queue[i]).second)
            continue;
        const Node& node = m_nodes[queue[i]];
        for (Scope* holder : importedAmong(node, scopes, name, budget)) {
            Symbol* symbol = take(*holder);
            if (symbol != nullptr && i > 0)
                m_nodes[&scope].found[keptName] = holder;
            if (symbol != nullptr)
                return symbol;
        }
        std::ranges::copy(node.relays, std::back_inserter(queue));
    }
    return nullptr;
}

} // namespace opwright::layout
