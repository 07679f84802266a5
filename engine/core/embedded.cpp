#include "core/embedded.h"

#include "core/text.h"

namespace opwright {

std::vector<std::vector<std::string_view>> embeddedTable(std::string_view path)
{
    std::vector<std::vector<std::string_view>> rows;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path != path)
            continue;
        for (const std::string_view line : split(file.bytes, '\n')) {
            if (!line.empty() && !line.starts_with('#'))
                rows.push_back(split(line, '\t'));
        }
        rows.erase(rows.begin());
    }
    return rows;
}

} // namespace opwright
