#include "layout/scan.h"

#include "core/parallel.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::layout {
namespace {

FileStructs scanFile(const Library& library, const std::string& path, const std::string& only)
{
    Result<FileStructs> read = library.read(path);
    if (!read)
        return {.diagnostics = {{"layout-unreadable", Severity::Error, read.error().message}}};
    FileStructs file = std::move(*read);
    if (!only.empty()) {
        const std::string name = only.substr(0, only.find('<'));
        std::erase_if(file.structs, [&](const StructPtr& each) {
            return each->name != name && !("::" + each->qualifiedName()).ends_with("::" + name);
        });
        if (name != only && !file.structs.empty()) {
            const Result<StructPtr> instance = library.find(file.source, only);
            file.structs.assign(instance ? 1 : 0, instance.value_or(nullptr));
        }
        if (file.structs.empty() && !hasErrors(file.diagnostics))
            file.diagnostics.clear();
    }
    for (const StructPtr& each : file.structs)
        std::ranges::move(diagnose(*each), std::back_inserter(file.diagnostics));
    return file;
}

} // namespace

Result<Scan> scan(const Library& library, const Progress& progress, const std::string& only)
{
    Scan result;
    const Result<std::vector<std::string>> paths = library.tilingHeaders(result.diagnostics);
    if (!paths)
        return Failure(paths.error());
    result.headers = paths->size();
    std::vector<FileStructs> files(paths->size());
    forEachInParallel(files.size(), progress,
                      [&](std::size_t i) { files[i] = scanFile(library, (*paths)[i], only); });
    for (FileStructs& file : files) {
        std::ranges::move(file.structs, std::back_inserter(result.structs));
        std::ranges::move(file.diagnostics, std::back_inserter(result.diagnostics));
    }
    result.conflicts = findConflicts(result.structs);
    for (const Conflict& conflict : result.conflicts)
        result.diagnostics.push_back(conflict.diagnostic);
    sortByPlace(result.diagnostics);
    return result;
}

} // namespace opwright::layout
