#pragma once

#include "core/progress.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace opwright::build {

/// Finds the sources that define what a link left undefined, by their text.
class Suppliers
{
public:
    /// `places` are sources, and folders of them; an earlier one is preferred.
    Suppliers(std::vector<std::string> places, Progress progress);

    /// For each of `symbols`, the likeliest source that is not among `tried`, if there is any.
    /// `headers` are those that the build has read: the source beside one comes first.
    std::vector<std::string> sourcesFor(const std::set<std::string>& symbols,
                                        const std::set<std::string>& headers,
                                        const std::set<std::string>& tried);

private:
    const std::vector<std::string>& listed();
    const std::string& textOf(const std::string& path);

    std::vector<std::string> m_places;
    Progress m_progress;
    std::optional<std::vector<std::string>> m_listed;
    std::map<std::string, std::string> m_texts;
};

} // namespace opwright::build
