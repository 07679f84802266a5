#include "ini/expansion.h"

#include "core/result.h"
#include "core/text.h"

#include <algorithm>
#include <unordered_map>

namespace opwright::ini {
namespace {

class Expander
{
public:
    Expander(std::span<const Entry> entries, std::size_t& budget)
        : m_budget(budget)
    {
        for (const Entry& entry : entries)
            m_written.emplace(entry.key, entry.value);
    }

    Result<> append(std::string& out, std::string_view rest, int depth)
    {
        // The surcharge makes references to empty values cost something too.
        constexpr std::size_t surcharge = 64;
        m_budget -= std::min(m_budget, rest.size() + surcharge);
        while (m_budget > 0) {
            const std::size_t percent = rest.find('%');
            out += rest.substr(0, percent);
            if (percent == std::string_view::npos)
                break;
            if (depth > maxExpansionDepth) {
                return inputError(
                    Message::tr("%(key)s references form a cycle, or are nested more than {} deep",
                                maxExpansionDepth));
            }
            rest.remove_prefix(percent);
            if (rest.starts_with("%%")) {
                out += '%';
                rest.remove_prefix(2);
            } else if (Result<> done = appendReference(out, rest, depth); !done) {
                return done;
            }
        }
        return {};
    }

private:
    /// Takes `%(key)s` off `rest`.
    Result<> appendReference(std::string& out, std::string_view& rest, int depth)
    {
        const std::size_t close = rest.find(')');
        if (!rest.starts_with("%(") || close == std::string_view::npos || close == 2
            || !rest.substr(close).starts_with(")s"))
            return inputError(Message::tr("'%' must be written '%%', or begin '%(key)s'"));
        const std::string_view key = rest.substr(2, close - 2);
        const auto found = m_written.find(key);
        if (found == m_written.end()) {
            return inputError(
                Message::tr("the value refers to '{}', which this operator lacks", abridged(key)));
        }
        rest.remove_prefix(close + 2);
        return append(out, found->second, depth + 1);
    }

    std::unordered_map<std::string_view, std::string_view> m_written;
    std::size_t& m_budget;
};

bool needsExpansion(const Entry& entry)
{
    return entry.fieldStart > 0 && entry.value.find('%') != std::string_view::npos;
}

} // namespace

bool expandValues(File& file, std::span<Entry> entries, std::size_t& budget)
{
    if (std::ranges::none_of(entries, needsExpansion))
        return true;
    Expander expander(entries, budget);
    for (Entry& entry : entries) {
        if (!needsExpansion(entry))
            continue;
        std::string expanded;
        if (const Result<> done = expander.append(expanded, entry.value, 1); !done) {
            file.failedExpansions.push_back(
                {file.inSource(entry.value) ? entry.value : entry.key, done.error().message});
            continue;
        }
        entry.value = file.keep(std::move(expanded));
        if (entry.meant.find('%') != std::string_view::npos)
            entry.meant = entry.value;
    }
    return budget > 0;
}

} // namespace opwright::ini
