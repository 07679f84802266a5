#include "build/host_files.h"

#include "build/host_spec.h"
#include "core/files.h"
#include "core/lists.h"
#include "core/soc.h"
#include "core/text.h"
#include "tree/names.h"
#include "tree/parts.h"
#include "tree/surroundings.h"
#include "tree/tree.h"

#include <algorithm>

namespace opwright::build {
namespace {

bool isHostSourceName(std::string_view name)
{
    return !name.starts_with('.') && !name.starts_with("aclnn_")
        && endsWithAny(name, {".cpp", ".cc"});
}

Result<std::vector<std::string>> hostSourcesOf(const std::string& folder)
{
    if (!isFolder(folder))
        return ioError(Message::tr("there is no folder {}", folder));
    const std::string host = formatted("{}/{}", folder, tree::hostFolderName);
    std::vector<std::string> files;
    if (isFolder(host)) {
        const tree::Tree found = tree::walk(host);
        if (!found.errors.empty())
            return Failure(found.errors.front());
        files = extended(found.files, folderEntries(folder + "/op_graph"));
    } else {
        // Loose sources. Below such a folder may lie a whole tree of other operators.
        files = folderEntries(folder);
    }
    std::erase_if(files,
                  [](const std::string& path) { return !isHostSourceName(fileNameOf(path)); });
    return files;
}

/// Code for launching, or that has nothing to do with tiling. A tiling strategy may register itself
/// through any macro of its tree, so every other source counts as needed.
bool isBystander(std::string_view text)
{
    return !containsAny(text, {"OP_ADD", "REGISTER_OP_AICORE_CONFIG", "IMPL_OP_INFERSHAPE"})
        && (!containsAny(text, {"Tiling", "tiling", "TILING"})
            || containsAny(text,
                           {"OpExecuteContext", "ExeResGenerationContext", "aclrtlaunch_",
                            "at::Tensor", "aclOpExecutor"}));
}

Result<std::vector<HostFile>> filesIn(const std::string& folder)
{
    const Result<std::vector<std::string>> paths = hostSourcesOf(folder);
    if (!paths)
        return Failure(paths.error());
    if (paths->size() > maxSourceFiles)
        return inputError(Message::tr("{} holds more than {} sources, too many for one operator",
                                      folder, maxSourceFiles));
    std::vector<HostFile> files;
    for (const std::string& path : *paths) {
        const std::string inner = lowered(path.substr(folder.size()));
        if (containsAny(inner, {"/op_api/"}) || tree::isTestPath(inner))
            continue;
        const Result<Source> source = readSource(path);
        if (!source)
            return Failure(source.error());
        const std::string_view text = (*source)->bytes();
        const bool registers = tree::registersTilingFunction(text);
        const bool infers = containsAny(text, {"InferShape", "InferDataType", "INFERSHAPE"})
            && !containsAny(text, {"OP_ADD", "TilingContext"});
        const bool inGraph = inner.starts_with("/op_graph/");
        if (inGraph && !containsAny(text, {"IMPL_OP_INFERSHAPE(", "IMPL_OP("}))
            continue;
        files.push_back({.path = path,
                         .mark = socMarkIn(inner),
                         .registersTiling = registers,
                         .definesOperator = containsAny(text, {"OP_ADD"}),
                         .registersInference = containsAny(
                             text, {"IMPL_OP_INFERSHAPE", ".InferShape(", ".InferDataType("}),
                         .onlyInfers = (infers || inGraph) && !registers,
                         .inGraph = inGraph,
                         .bystander = !registers && !infers && isBystander(text),
                         .source = *source});
    }
    return files;
}

/// A line that begins as `IMPL_OP_OPTILING(AddBias)` does.
struct Registration
{
    std::string_view macro;
    std::string_view type;

    bool tiles() const { return macro == "IMPL_OP_OPTILING"; }
    bool infers() const { return macro == "IMPL_OP_INFERSHAPE"; }
    bool addsStrategy() const
    {
        return macro.starts_with("REGISTER_") && containsAny(macro, {"_TEMPLATE"});
    }
};

std::vector<Registration> registrationsIn(const HostFile& file)
{
    std::vector<Registration> found;
    for (const std::string_view each : split(file.source->bytes(), '\n')) {
        const std::string_view line = trimmed(each);
        if (!line.starts_with("OP_ADD") && !line.starts_with("IMPL_OP")
            && !line.starts_with("REGISTER_"))
            continue;
        if (const auto words = wordsOf(line, "(),\" \t"); words.size() > 1)
            found.push_back({words[0], words[1]});
    }
    return found;
}

/// The vendor's build links all operators into one library, so one may register for another.
std::vector<HostFile> borrowedFiles(const std::vector<HostFile>& own, const std::string& folder)
{
    const std::vector<std::string> types = ownTypesOf(own);
    const bool tiled = std::ranges::any_of(own, &HostFile::registersTiling);
    const bool inferred = std::ranges::any_of(own, &HostFile::registersInference);
    std::vector<HostFile> borrowed;
    for (const std::string& neighbour : tree::neighboursOf(folder)) {
        for (HostFile& file : filesIn(neighbour).value_or(std::vector<HostFile>())) {
            std::vector<Registration> ours = registrationsIn(file);
            std::erase_if(ours, [&](const Registration& each) {
                return std::ranges::count(types, each.type) == 0;
            });
            const bool tiles = std::ranges::any_of(ours, &Registration::tiles);
            file.registersTiling = tiles;
            file.registersInference = std::ranges::any_of(ours, &Registration::infers);
            file.definesOperator = file.bystander = false;
            file.borrowed = true;
            if (tiles ? !tiled
                      : (file.registersInference && !inferred)
                        || std::ranges::any_of(ours, &Registration::addsStrategy))
                borrowed.push_back(std::move(file));
        }
    }
    return borrowed;
}

} // namespace

Result<std::vector<HostFile>> readHostFiles(const std::string& folder)
{
    return filesIn(folder).map([&](std::vector<HostFile> files) {
        std::ranges::move(borrowedFiles(files, folder), std::back_inserter(files));
        std::ranges::stable_partition(files, &HostFile::registersTiling);
        return files;
    });
}

std::vector<std::string> ownTypesOf(const std::vector<HostFile>& files)
{
    std::vector<std::string> types;
    for (const HostFile& file : files) {
        if (file.borrowed)
            continue;
        for (const Registration& each : registrationsIn(file)) {
            if (each.macro == "OP_ADD" || each.tiles())
                addOnce(types, std::string(each.type));
        }
    }
    return types;
}

} // namespace opwright::build
