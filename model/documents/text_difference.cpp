#include "model/documents/text_difference.h"

#include <QList>

#include <algorithm>
#include <span>
#include <vector>

namespace opwright::model {
namespace {

using TextLines = std::span<const QStringView>;

struct DiffLine
{
    /// ' ', '-' or '+'.
    char16_t sign;
    QStringView text;
};

void appendSigned(std::vector<DiffLine>& script, char16_t sign, TextLines lines)
{
    for (const QStringView line : lines)
        script.push_back({sign, line});
}

/// By the longest common subsequence. Where its table would be too large, all lines are replaced.
void appendChanges(std::vector<DiffLine>& script, TextLines before, TextLines after)
{
    constexpr std::size_t mostCells = std::size_t{1} << 24U;
    const std::size_t width = after.size() + 1;
    std::size_t i = 0;
    std::size_t j = 0;
    if ((before.size() + 1) * width <= mostCells) {
        std::vector<std::uint16_t> common((before.size() + 1) * width);
        const auto at = [&](std::size_t row, std::size_t column) -> std::uint16_t& {
            return common[(row * width) + column];
        };
        for (std::size_t row = before.size(); row-- > 0;) {
            for (std::size_t column = after.size(); column-- > 0;)
                at(row, column) = before[row] == after[column]
                    ? static_cast<std::uint16_t>(at(row + 1, column + 1) + 1)
                    : std::max(at(row + 1, column), at(row, column + 1));
        }
        while (i < before.size() && j < after.size()) {
            if (before[i] == after[j]) {
                script.push_back({u' ', before[i++]});
                ++j;
            } else if (at(i + 1, j) >= at(i, j + 1)) {
                script.push_back({u'-', before[i++]});
            } else {
                script.push_back({u'+', after[j++]});
            }
        }
    }
    appendSigned(script, u'-', before.subspan(i));
    appendSigned(script, u'+', after.subspan(j));
}

std::vector<DiffLine> editScript(TextLines before, TextLines after)
{
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head)
            .first
        - before.rbegin();
    std::vector<DiffLine> script;
    appendSigned(script, u' ', before.first(head));
    appendChanges(script, {before.begin() + head, before.end() - tail},
                  {after.begin() + head, after.end() - tail});
    appendSigned(script, u' ', before.last(tail));
    return script;
}

} // namespace

QString unifiedDifference(const QString& before, const QString& after)
{
    constexpr std::ptrdiff_t context = 3;
    const QList<QStringView> old = QStringView(before).split(u'\n');
    const QList<QStringView> now = QStringView(after).split(u'\n');
    const std::vector<DiffLine> script =
        editScript({old.data(), old.data() + old.size()}, {now.data(), now.data() + now.size()});

    QString text;
    int oldLine = 1;
    int newLine = 1;
    bool inHunk = false;
    for (auto line = script.begin(); line != script.end(); ++line) {
        const bool shown = std::any_of(line - std::min(context, line - script.begin()),
                                       line + std::min(context + 1, script.end() - line),
                                       [](const DiffLine& near) { return near.sign != u' '; });
        if (!std::exchange(inHunk, shown) && shown)
            text += QStringLiteral("@@ -%1 +%2 @@\n").arg(oldLine).arg(newLine);
        if (shown)
            text.append(QChar(line->sign)).append(line->text).append(u'\n');
        oldLine += line->sign != u'+' ? 1 : 0;
        newLine += line->sign != u'-' ? 1 : 0;
    }
    return text;
}

} // namespace opwright::model
