#include "layout/scan.h"

#include "core/files.h"
#include "core/parallel.h"
#include "core/text.h"
#include "cpp/lexer.h"
#include "layout/compare.h"
#include "layout/diagnose.h"
#include "layout/rules/layout_unreadable.h"
#include "layout/source/header_search.h"
#include "tree/names.h"
#include "tree/operators.h"

#include <algorithm>

namespace opwright::layout {
namespace {

struct ScannedFile
{
    Result<FileStructs> read;
    /// Of the structs that were not asked for.
    std::vector<std::string> otherNames;
};

/// Gives the names of the structs that it drops.
std::vector<std::string> keepOnly(const std::string& only, const Library& library,
                                  FileStructs& file)
{
    const std::string name = only.substr(0, only.find('<'));
    std::vector<std::string> dropped;
    std::erase_if(file.structs, [&](const StructPtr& each) {
        if (("::" + each->qualifiedName()).ends_with("::" + name))
            return false;
        dropped.push_back(each->name);
        return true;
    });
    if (name != only && !file.structs.empty()) {
        const Result<StructPtr> instance = library.find(file.source, only);
        file.structs.assign(instance ? 1 : 0, instance.value_or(nullptr));
    }
    if (file.structs.empty() && !hasErrors(file.diagnostics))
        file.diagnostics.clear();
    return dropped;
}

ScannedFile scanFile(const Library& library, const std::string& path, const std::string& only)
{
    ScannedFile file{library.read(path)};
    if (file.read && !only.empty())
        file.otherNames = keepOnly(only, library, *file.read);
    if (file.read)
        addStructDiagnostics(*file.read);
    return file;
}

void addUnreadable(const Error& error, Scan& result)
{
    result.diagnostics.push_back(rules::layoutUnreadable.finding(error.message));
    result.partlyUnreadable = result.partlyUnreadable || error.kind == Error::Kind::Io;
}

/// A header that could not be read may hold the struct, so that is said first.
Failure noSuchStruct(const std::string& name, const Scan& result,
                     const std::vector<std::string>& names)
{
    if (const Result<> read = requireNoErrors(result.diagnostics); !read)
        return result.partlyUnreadable ? ioError(read.error().message) : Failure(read.error());
    if (const std::optional<std::string> near = closestWord(name, names))
        return inputError(
            Message::tr("no struct is named '{}'; did you mean '{}'?", abridged(name), *near));
    return inputError(Message::tr("no struct is named '{}'", abridged(name)));
}

Result<Scan> scanPaths(const ReadOptions& options, const std::string& only)
{
    const Library library(options);
    const Result<tree::Tree> headers = library.tilingHeaders();
    if (!headers)
        return Failure(headers.error());
    std::vector<ScannedFile> files(headers->files.size());
    forEachInParallel(files.size(), options.progress, [&](std::size_t i) {
        files[i] = scanFile(library, headers->files[i], only);
    });

    Scan result{.headers = files.size()};
    for (const Error& error : headers->errors)
        addUnreadable(error, result);
    std::vector<std::string> otherNames;
    for (ScannedFile& file : files) {
        if (!file.read) {
            addUnreadable(file.read.error(), result);
            continue;
        }
        std::ranges::move(file.read->structs, std::back_inserter(result.structs));
        std::ranges::move(file.read->diagnostics, std::back_inserter(result.diagnostics));
        std::ranges::move(file.otherNames, std::back_inserter(otherNames));
    }
    if (!only.empty() && result.structs.empty())
        return noSuchStruct(only, result, otherNames);
    result.conflicts = findConflicts(result.structs);
    for (const Conflict& conflict : result.conflicts)
        result.diagnostics.push_back(conflict.diagnostic);
    sortByPlace(result.diagnostics);
    return result;
}

Result<StructPtr> structInFolder(const std::string& folder, const std::string& name,
                                 ReadOptions options)
{
    options.searchPaths = {folder};
    Result<Scan> found = scan(options, name);
    if (!found)
        return Failure(found.error());
    std::vector<StructPtr>& structs = found->structs;
    // The operator's own folder, if the struct was found only there.
    std::string root = absolutePath(folder);
    if (!structs.front()->source->path().starts_with(root))
        root = tree::operatorFolderOf(folder);
    root.erase(root.find_last_not_of('/') + 1);
    const auto isTest = [&](const StructPtr& each) {
        return tree::isTestPath(each->source->path(), root);
    };
    if (!std::ranges::all_of(structs, isTest))
        std::erase_if(structs, isTest);
    const Struct& first = *structs.front();
    for (const StructPtr& other : structs) {
        if (!sameLayouts(first, *other))
            return inputError(Message::tr(
                "{} has one layout at {}:{} and another at {}:{}; name the header", abridged(name),
                first.source->path(), first.line(), other->source->path(), other->line()));
    }
    return structs.front();
}

Result<StructPtr> structInFile(const std::string& path, const std::string& name,
                               ReadOptions options)
{
    const Result<Source> source = options.snapshot.read(absolutePath(path), cpp::maxSourceBytes);
    if (!source)
        return Failure(source.error());
    options.searchPaths.push_back(path);
    Result<StructPtr> found = Library(options).find(*source, name);
    const std::optional<std::string> folder = found ? std::nullopt : tree::findOperatorFolder(path);
    if (!folder)
        return found;
    Result<StructPtr> ofOperator = structInFolder(*folder, name, options);
    return ofOperator || !tree::isHeaderName(path) ? std::move(ofOperator) : std::move(found);
}

} // namespace

Result<Scan> scan(const ReadOptions& options, const std::string& only)
{
    Result<Scan> found = scanPaths(options, only);
    const bool nothingThere = found ? found->structs.empty() && !hasErrors(found->diagnostics)
                                    : found.error().kind == Error::Kind::Input && !only.empty();
    ReadOptions whole = options;
    whole.searchPaths =
        nothingThere ? operatorsAround(options.searchPaths) : std::vector<std::string>();
    return whole.searchPaths.empty() ? std::move(found) : scanPaths(whole, only);
}

Result<StructPtr> findStruct(const std::string& path, const std::string& name,
                             const ReadOptions& options)
{
    if (name.empty())
        return usageError(Message::tr("the struct's name is empty"));
    return isFolder(path) ? structInFolder(path, name, options) : structInFile(path, name, options);
}

Result<StructPtr> layOutStruct(const std::string& path, const std::string& name,
                               const ReadOptions& options)
{
    Result<StructPtr> found = findStruct(path, name, options);
    if (found && !(*found)->complete())
        return inputError(incompleteMessage(**found));
    return found;
}

} // namespace opwright::layout
