#include "build/make_rule.h"

#include <algorithm>

namespace opwright::build {

std::vector<std::string> prerequisitesIn(std::string_view rule)
{
    std::vector<std::string> files(1);
    for (std::size_t at = std::min(rule.find(": "), rule.size()) + 1; at < rule.size(); ++at) {
        const std::string_view pair = rule.substr(at, 2);
        if (pair == "\\ " || pair == "\\#" || pair == "$$")
            files.back() += rule[++at];
        else if (pair == "\\\n" || rule[at] == ' ' || rule[at] == '\n')
            files.emplace_back();
        else
            files.back() += rule[at];
    }
    std::erase(files, "");
    return files;
}

} // namespace opwright::build
