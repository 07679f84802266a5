#include "build/library_spec.h"

#include "build/rules/library_commit.h"
#include "build/rules/library_used.h"
#include "core/text.h"
#include "header/generator.h"
#include "tree/names.h"
#include "tree/tree.h"

#include <algorithm>

namespace opwright::build {
namespace {

Diagnostic remarkOn(const tree::Library& library, const std::string& top)
{
    constexpr std::size_t shown = 9;
    const std::string commit = library.commit();
    const std::string pinned = library.commitPinnedBy(top);
    if (commit.empty())
        return rules::libraryUsed.finding(
            Message::tr("built with {} from {}", library.name(), library.folder));
    if (!parseHex(pinned.substr(0, 6)) || commit.starts_with(pinned))
        return rules::libraryUsed.finding(Message::tr("built with {} from {}, at commit {}",
                                                      library.name(), library.folder,
                                                      commit.substr(0, shown)));
    return rules::libraryCommit.finding(Message::tr(
        "built with {} from {}, at commit {}, but this tree asks for commit {}; check that one "
        "out, since tiling keys can differ between them",
        library.name(), library.folder, commit.substr(0, shown), pinned.substr(0, shown)));
}

LibrarySpec opbaseSpec(const std::string& folder)
{
    LibrarySpec spec{.sourceFolder = folder + "/src/op_common/atvoss"};
    for (const char* part : {"/pkg_inc", "/pkg_inc/op_common", "/include", "/include/op_common",
                             "/include/op_common/op_host"})
        spec.includeFolders.push_back(folder + part);
    return spec;
}

/// The SDK installs these headers under other paths than the checkout has, and generates one more.
Result<LibrarySpec> ascDevkitSpec(const std::string& folder)
{
    const std::string api = folder + "/include/adv_api";
    const Result<header::GeneratedHeader> structs =
        header::generateFor(api, {std::string(header::defaultPattern)});
    const Result<> sound = structs.and_then(
        [](const header::GeneratedHeader& each) { return requireNoErrors(each.diagnostics); });
    if (!sound)
        return Failure(sound.error());

    LibrarySpec spec{.sourceFolder = folder + "/impl/adv_api/tiling",
                     .includeFolders = {folder + "/include", folder},
                     .prelude = "standin/host/devkit_log.h"};
    spec.generated["kernel_tiling/kernel_tiling.h"] = structs->text;
    for (const std::string& path : tree::walk(api).filesNamed(tree::isHeaderName)) {
        const std::string name = path.substr(api.size() + 1);
        if (!containsAny(name, {"tiling"}) || name.find_first_of(">\n\r") != name.npos)
            continue;
        const std::string text =
            formatted("#include <{}>\n#include <include/adv_api/{}>\n", spec.prelude, name);
        for (const char* lead : {"tiling/", "lib/", "adv_api/"})
            spec.generated[lead + name] = text;
    }
    return spec;
}

} // namespace

Result<LibrarySpec> librarySpec(const tree::Library& library, const std::string& top)
{
    Result<LibrarySpec> spec = library.kind == tree::Library::Kind::Opbase
        ? opbaseSpec(library.folder)
        : ascDevkitSpec(library.folder);
    if (spec) {
        spec->name = library.name();
        spec->folder = library.folder;
        spec->remark = remarkOn(library, top);
    }
    return spec;
}

} // namespace opwright::build
