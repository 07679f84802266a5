#include "model/project/symbol_search.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

namespace opwright::model {
namespace {

bool hasLettersInOrder(const QString& text, const QString& letters)
{
    qsizetype at = -1;
    return std::ranges::all_of(letters, [&](QChar letter) {
        at = text.indexOf(letter, at + 1, Qt::CaseInsensitive);
        return at >= 0;
    });
}

/// Lower is better.
std::optional<int> rankOf(const Symbol& symbol, const QString& word)
{
    const qsizetype at = symbol.name.indexOf(word, 0, Qt::CaseInsensitive);
    if (at == 0)
        return symbol.name.size() == word.size() ? 0 : 1;
    if (at > 0)
        return 2;
    if (symbol.location.path.contains(word, Qt::CaseInsensitive))
        return 3;
    return hasLettersInOrder(symbol.name, word) ? std::optional(4) : std::nullopt;
}

} // namespace

QList<Symbol> searchSymbols(const QList<Symbol>& symbols, const QString& query, int limit)
{
    const QStringList words = query.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::tuple<int, qsizetype, qsizetype>> ranked;
    for (qsizetype i = 0; i < symbols.size(); ++i) {
        int total = 0;
        const bool matches = std::ranges::all_of(words, [&](const QString& word) {
            const std::optional<int> rank = rankOf(symbols[i], word);
            total += rank.value_or(0);
            return rank.has_value();
        });
        if (matches)
            ranked.emplace_back(total, words.isEmpty() ? 0 : symbols[i].name.size(), i);
    }
    std::ranges::sort(ranked);
    QList<Symbol> best;
    for (std::size_t i = 0; i < ranked.size() && best.size() < limit; ++i)
        best.append(symbols[std::get<2>(ranked[i])]);
    return best;
}

} // namespace opwright::model
