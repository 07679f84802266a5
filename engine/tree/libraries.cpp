#include "tree/libraries.h"

#include "core/files.h"
#include "core/process.h"
#include "core/text.h"
#include "tree/cmake_text.h"

#include <algorithm>

namespace opwright::tree {

std::string_view Library::name() const
{
    return kind == Kind::Opbase ? "opbase" : "asc-devkit";
}

std::string Library::commit() const
{
    const Result<ProcessOutcome> git =
        runProcess({"git", "--git-dir=" + folder + "/.git", "rev-parse", "HEAD"});
    return git && git->succeeded() ? std::string(trimmed(git->out)) : std::string();
}

std::string Library::commitPinnedBy(const std::string& top) const
{
    CmakeText text(top);
    text.read(formatted("{}/cmake/third_party/{}.cmake", top, name()), top, false);
    return text.variable(kind == Kind::Opbase ? "OPBASE_TAG_ID" : "ASC_DEVKIT_TAG_ID").value_or("");
}

Result<Library> libraryAt(const std::string& folder)
{
    const std::string whole = absolutePath(folder);
    if (!isFolder(whole))
        return ioError(Message::tr("there is no folder {}", folder));
    if (isFolder(whole + "/src/op_common/atvoss"))
        return Library{Library::Kind::Opbase, whole};
    if (isFolder(whole + "/impl/adv_api/tiling"))
        return Library{Library::Kind::AscDevkit, whole};
    return usageError(Message::tr(
        "{} is not a library that Opwright can use. Name the top folder of a checkout of opbase, "
        "which has src/op_common/atvoss, or of asc-devkit, which has impl/adv_api/tiling",
        folder));
}

Result<std::vector<Library>> librariesFor(std::span<const std::string> named,
                                          const std::string& top)
{
    std::vector<Library> libraries;
    const auto add = [&](const Library& library) {
        if (std::ranges::count(libraries, library.kind, &Library::kind) == 0)
            libraries.push_back(library);
    };
    for (const std::string& folder : named) {
        if (const Result<> added = libraryAt(folder).map(add); !added)
            return Failure(added.error());
    }
    for (const char* place :
         {"/../../ops-base", "/third_party/opbase", "/third_party/asc-devkit"}) {
        if (const Result<Library> library = libraryAt(top + place))
            add(*library);
    }
    return libraries;
}

} // namespace opwright::tree
