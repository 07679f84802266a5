#include "layout/revision.h"

#include "layout/diagnose.h"

#include <algorithm>

namespace opwright::layout {
namespace {

constexpr int mostClashesListed = 10;

std::vector<StructPtr> withFileReplaced(std::vector<StructPtr> structs, const FileStructs& file)
{
    const auto old = std::ranges::equal_range(
        structs, file.source->path(), {},
        [](const StructPtr& each) -> const std::string& { return each->source->path(); });
    structs.insert(structs.erase(old.begin(), old.end()), file.structs.begin(), file.structs.end());
    return structs;
}

bool isFaultyClash(const Conflict& conflict)
{
    return conflict.kind == Conflict::Kind::NameClash && conflict.isFault();
}

} // namespace

Revision revise(const Scan& scan, FileStructs file)
{
    addStructDiagnostics(file);
    Revision revision;
    revision.structs = file.source ? withFileReplaced(scan.structs, file) : scan.structs;
    revision.conflicts = file.source ? findConflicts(revision.structs) : scan.conflicts;

    const auto isAboutFile = [&](const Diagnostic& diagnostic) {
        return file.source && diagnostic.file() == file.source->path();
    };
    for (const Diagnostic& diagnostic : scan.diagnostics) {
        if (diagnostic.severity == Severity::Error && !isAboutFile(diagnostic))
            revision.otherFaults.push_back(diagnostic);
    }
    const bool hasRivals =
        std::ranges::count_if(revision.conflicts, isFaultyClash) > mostClashesListed;
    for (const Conflict& conflict : revision.conflicts) {
        if (isAboutFile(conflict.diagnostic))
            file.diagnostics.push_back(conflict.diagnostic);
        else if (conflict.isFault() && !(hasRivals && isFaultyClash(conflict)))
            revision.otherFaults.push_back(conflict.diagnostic);
    }
    sortByPlace(file.diagnostics);
    sortByPlace(revision.otherFaults);
    revision.file = std::move(file);
    return revision;
}

} // namespace opwright::layout
