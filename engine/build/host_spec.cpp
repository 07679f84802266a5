#include "build/host_spec.h"

#include "build/compiler.h"
#include "build/host_files.h"
#include "build/library_spec.h"
#include "core/files.h"
#include "core/lists.h"
#include "core/soc.h"
#include "core/text.h"
#include "tree/names.h"
#include "tree/operators.h"
#include "tree/project_settings.h"
#include "tree/surroundings.h"

#include <algorithm>

namespace opwright::build {
namespace {

bool hasMarkOf(const HostFile& file, const Words& marks)
{
    return std::ranges::count(marks, file.mark) > 0;
}

bool anyRegisters(const std::vector<HostFile>& files, const Words& marks)
{
    return std::ranges::any_of(files, [&](const HostFile& file) {
        return file.registersTiling && hasMarkOf(file, marks);
    });
}

/// The family's own marks, unless only the code for another has a tiling function.
Words chooseMarks(const std::vector<HostFile>& files, std::string_view familyName)
{
    const SocFamily* family = findSocFamily(familyName);
    Words own = family != nullptr ? family->marks : Words();
    if (anyRegisters(files, extended(own, {""})))
        return own;
    if (family != nullptr && anyRegisters(files, family->borrowedMarks))
        return extended(own, family->borrowedMarks);
    return std::ranges::find_if(
               socFamilies(),
               [&](const SocFamily& other) { return hasMarkOf(files.front(), other.marks); })
        ->marks;
}

/// A borrowed source registers other operators too.
Words onlyTypesOf(const std::vector<HostFile>& files)
{
    return std::ranges::any_of(files, &HostFile::borrowed) ? ownTypesOf(files) : Words();
}

Failure noTilingFunction(const std::string& folder)
{
    if (tree::findOperatorFolder(folder))
        return inputError(Message::tr("no source of {} registers a tiling function. Opwright runs "
                                      "one that is registered with "
                                      "IMPL_OP_OPTILING or SetTiling; it cannot run host code that "
                                      "launches its kernel itself",
                                      folder));
    Words names;
    for (const tree::Operator& each : tree::operatorsOf(tree::walk(folder))) {
        if (each.mayTile())
            names.push_back(each.folder.substr(folder.size() + 1));
    }
    if (names.empty())
        return inputError(Message::tr(
            "no source of {} registers a tiling function with IMPL_OP_OPTILING or SetTiling; "
            "choose the folder of one operator, which usually has op_host in it",
            folder));
    constexpr std::size_t maxListed = 40;
    const std::size_t count = names.size();
    if (count > maxListed) {
        names.resize(maxListed);
        names.emplace_back("...");
    }
    return inputError(
        Message::tr("{} is not an operator. Choose one of those that it holds ({}): {}", folder,
                    withThousands(count), joined(names, ", ")));
}

/// `spec`, which has the operator's own sources, with all that those need.
Result<BuildSpec> withSurroundings(BuildSpec spec, const std::string& folder, Options options)
{
    const Result<tree::SharedSettings> project = tree::settingsFor(folder);
    if (!project)
        return Failure(project.error());
    // What the user gives now wins: the first folder or library does, and the last define.
    options = {extended(options.includeFolders, (*project)->includeFolders),
               extended((*project)->defines, options.defines),
               extended(options.libraries, (*project)->libraries)};

    spec.standins = hostStandins();
    const tree::Surroundings around = tree::surroundingsOf(folder);
    spec.defines = extended(around.defines, options.defines);
    // The vendor's builds choose the old ABI of the standard library, which changes no result but
    // does not link with the stand-ins.
    std::erase_if(spec.defines, [](const std::string& define) {
        return define.starts_with("_GLIBCXX_USE_CXX11_ABI")
            || define.starts_with("_FORTIFY_SOURCE");
    });
    for (const std::string& path : options.includeFolders)
        addOnce(spec.includeFolders, absolutePath(path));
    for (const std::string& path : around.includeFolders) {
        addOnce(spec.includeFolders, path);
        // The folders of the sources follow the operator's own, those of this chip first.
        if (path == folder) {
            for (const std::string& source : extended(spec.sources, spec.suppliers))
                addOnce(spec.includeFolders, std::string(folderOf(source)));
        }
    }
    spec.lateIncludeFolders = around.innerFolders;
    spec.suppliers = extended(spec.suppliers, around.sourceFolders);

    const Result<std::vector<tree::Library>> libraries =
        tree::librariesFor(options.libraries, around.top);
    if (!libraries)
        return Failure(libraries.error());
    for (const tree::Library& library : *libraries) {
        Result<LibrarySpec> more = librarySpec(library, around.top);
        if (!more)
            return Failure(more.error());
        spec.libraries.push_back(std::move(*more));
    }
    return spec;
}

} // namespace

Standins hostStandins()
{
    return {.folders = {"standin/host/", "standin/harness/", "standin/protocol/"},
            .prelude = "standin/host/all.h",
            .runtimeFolders = {"standin/harness/"},
            .includeTable = "standin/host/includes.tsv",
            .lastResort = "standin/host/last_resort.h"};
}

Result<BuildSpec> hostSpec(const std::string& folder, std::string_view family,
                           const Options& options)
{
    const Result<std::vector<HostFile>> files = readHostFiles(folder);
    if (!files)
        return Failure(files.error());
    if (std::ranges::none_of(*files, &HostFile::registersTiling))
        return noTilingFunction(folder);

    BuildSpec spec{.onlyTypes = onlyTypesOf(*files)};
    const Words marks = chooseMarks(*files, family);
    const bool markRegisters = anyRegisters(*files, marks);
    for (const HostFile& file : *files) {
        const bool serves =
            file.mark.empty() ? !(markRegisters && file.registersTiling) : hasMarkOf(file, marks);
        Words& list = !serves || file.bystander                           ? spec.suppliers
            : file.onlyInfers || (file.borrowed && !file.registersTiling) ? spec.extras
                                                                          : spec.sources;
        list.push_back(file.path);
        if (serves && file.registersTiling && !file.borrowed)
            spec.wholeOperators.push_back(file.path);
    }
    return withSurroundings(std::move(spec), folder, options);
}

Result<BuildSpec> inferenceSpec(const std::string& folder, const Options& options)
{
    const Result<std::vector<HostFile>> files = readHostFiles(folder);
    if (!files)
        return Failure(files.error());
    BuildSpec spec{.onlyTypes = onlyTypesOf(*files)};
    for (const HostFile& file : *files) {
        const bool needed = file.definesOperator || file.registersInference;
        Words& list = !needed               ? spec.suppliers
            : file.inGraph || file.borrowed ? spec.extras
                                            : spec.sources;
        list.push_back(file.path);
        if (file.registersTiling && file.definesOperator)
            spec.wholeOperators.push_back(file.path);
    }
    if (spec.sources.empty())
        spec.sources.swap(spec.extras);
    if (spec.sources.empty())
        return tree::findOperatorFolder(folder)
            ? inputError(
                  Message::tr("no source of {} defines an operator or its shape inference", folder))
            : noTilingFunction(folder);
    return withSurroundings(std::move(spec), folder, options);
}

} // namespace opwright::build
