#include "lsp/assistance.h"

#include "check/editing/assistance.h"
#include "ini/analysis.h"
#include "ini/fixes.h"
#include "ini/resemblance.h"
#include "tree/names.h"

#include <algorithm>

namespace opwright::lsp {
namespace {

/// Null unless `source` is op-info.
std::shared_ptr<const ini::Analysis> iniAnalysisOf(const Source& source)
{
    std::optional<ini::Dialect> dialect = ini::detectDialect(*source);
    auto analysis = ini::analyse(source, dialect ? dialect : ini::resembledDialect(*source));
    return analysis->file ? analysis : nullptr;
}

/// One edit that leaves alone what the two texts share at either end, in whole lines.
Edit difference(std::string_view before, std::string_view after)
{
    const std::size_t shared = std::ranges::mismatch(before, after).in1 - before.begin();
    const std::size_t start = before.substr(0, shared).rfind('\n') + 1;
    const std::string_view old = before.substr(start);
    const std::string_view fresh = after.substr(start);
    const std::size_t ending =
        std::mismatch(old.rbegin(), old.rend(), fresh.rbegin(), fresh.rend()).first - old.rbegin();
    const std::size_t lineEnd = old.find('\n', old.size() - ending);
    const std::size_t kept = lineEnd == std::string_view::npos ? 0 : old.size() - lineEnd - 1;
    return {{start, before.size() - kept}, std::string(fresh.substr(0, fresh.size() - kept))};
}

} // namespace

ini::Completions completionsAt(const Source& source, std::size_t offset,
                               const tree::Snapshot& snapshot)
{
    if (!tree::isIniName(source->path())) {
        const check::DefinitionFile file = check::readDefinitionFile(source, snapshot);
        const bool defines =
            !file.definitions.empty() || source->bytes().find("OpDef") != std::string_view::npos;
        return defines ? check::completeDefinition(source->bytes().substr(0, offset),
                                                   file.definitionNear(offset))
                       : ini::Completions();
    }
    const auto analysis = iniAnalysisOf(source);
    if (!analysis)
        return {};
    const int line = source->position(offset).line;
    return ini::complete(source->slice({std::min(source->line(line).begin, offset), offset}),
                         analysis->config->vocabulary(analysis->file->dialect),
                         analysis->operatorAt(line));
}

Message helpAt(const Source& source, std::size_t offset, const tree::Snapshot& snapshot)
{
    if (!tree::isIniName(source->path()))
        return check::describeDefinitionAt(check::readDefinitionFile(source, snapshot), offset);
    const auto analysis = iniAnalysisOf(source);
    return analysis ? ini::describeKey(source->slice(source->line(source->position(offset).line)),
                                       analysis->config->vocabulary(analysis->file->dialect))
                    : Message();
}

std::vector<Edit> safeEdits(const Source& source, const Diagnostics& findings)
{
    std::vector<Edit> edits;
    if (const auto analysis = tree::isIniName(source->path()) ? iniAnalysisOf(source) : nullptr) {
        const auto fixed = ini::checkAndFix(source, analysis->file->dialect, *analysis->config,
                                            ini::FixLevel::Safe);
        if (fixed && fixed->applied > 0)
            edits.push_back(difference(source->bytes(), fixed->file.source->bytes()));
        return edits;
    }
    for (const Diagnostic& finding : findings) {
        const std::optional<Fix>& fix = finding.fix;
        if (fix && fix->safe
            && (edits.empty() || fix->edits.front().range.begin >= edits.back().range.end))
            edits.insert(edits.end(), fix->edits.begin(), fix->edits.end());
    }
    return edits;
}

} // namespace opwright::lsp
