#include "app/cli/table.h"

#include "core/diagnostic_text.h"

#include <algorithm>

namespace opwright::cli {

std::string alignedText(const TextRows& rows, const TableStyle& style)
{
    // One long cell, such as an array's values, must not push every other row aside.
    constexpr std::size_t widestColumn = 64;
    std::vector<std::size_t> widths;
    for (const std::vector<std::string>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], std::min(terminalWidth(row[i]), widestColumn));
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        std::string line(style.indent);
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - std::min(widths[i], terminalWidth(row[i])), ' ');
            line += std::ranges::count(style.numeric, i) > 0 ? padding + row[i] : row[i] + padding;
            line += "  ";
        }
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

} // namespace opwright::cli
