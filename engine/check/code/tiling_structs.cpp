#include "check/code/tiling_structs.h"

#include "check/code/syntax.h"
#include "core/files.h"
#include "core/text.h"
#include "layout/rules/layout_incomplete.h"
#include "tree/names.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// Whether a body or bases follow a name that ends with `TilingData`, or the macros are used.
bool mayDefineTilingData(const CodeFile& file)
{
    constexpr std::string_view word = "TilingData";
    const std::string_view text = file.source()->bytes();
    for (std::size_t at = text.find(word); at != std::string_view::npos;
         at = text.find(word, at + 1)) {
        const std::string_view rest = trimmed(text.substr(at + word.size(), 40));
        if (rest.starts_with('{') || (rest.starts_with(':') && !rest.starts_with("::")))
            return true;
    }
    return !containsAny(file.path(), {"/op_kernel/"}) && file.holds("BEGIN_TILING_DATA_DEF");
}

std::vector<std::string> headersToScan(Subject& subject)
{
    std::vector<std::string> paths;
    for (const tree::OperatorFile& each : subject.target().files) {
        if (!tree::isHeaderName(each.path) || each.part == tree::Part::Other)
            continue;
        const CodeFile* file = subject.get<CodeBase>().open(each.path);
        if (file != nullptr
            && (containsAny(fileNameOf(each.path), {"tiling_data", "tilingdata", "struct"})
                || mayDefineTilingData(*file)))
            paths.push_back(each.path);
    }
    std::ranges::sort(paths);
    return paths;
}

layout::Scan scanOf(Subject& subject)
{
    std::vector<std::string> headers = headersToScan(subject);
    if (headers.empty())
        return {};
    const std::string& folder = subject.target().folder;
    Result<layout::Scan> found = layout::scan(
        {.includeFolders = subject.settings().includeFolders,
         .defines = subject.settings().defines,
         .searchPaths = {folder},
         .snapshot = subject.workspace().snapshot,
         .tree = std::make_shared<const tree::Tree>(tree::Tree{folder, std::move(headers)}),
         .searchesAround = false});
    return found ? std::move(*found) : layout::Scan();
}

} // namespace

TilingStructs::TilingStructs(Subject& subject)
    : m_scan(scanOf(subject))
{
    for (Diagnostic& finding : m_scan.diagnostics) {
        if (finding.rule == rules::layoutIncomplete.name)
            finding.severity = Severity::Note;
    }
    std::erase_if(m_scan.structs, [&](const layout::StructPtr& each) {
        return tree::isTestPath(each->source->path(), subject.target().folder);
    });
    const auto& code = subject.get<CodeBase>();
    for (const Use& use : callsIn(code.host(), {"REGISTER_TILING_DATA_CLASS", "GetTilingData"})) {
        const Call call = callAt(use.token);
        const Tokens type = call.arguments.size() == 2 ? call.arguments[1] : call.templateArguments;
        if (type.empty())
            continue;
        const Token* name = plainTypeName(type);
        const auto found = definedIn(code.ownUnitOf(*use.file), name != nullptr ? name->text : "");
        m_sent.push_back({{use.file, &type.back()}, found.size() == 1 ? found[0] : nullptr});
    }
}

std::vector<const layout::Struct*> TilingStructs::definedIn(const CodeFiles& files,
                                                            std::string_view name) const
{
    std::vector<const layout::Struct*> found;
    for (const layout::StructPtr& each : m_scan.structs) {
        if (each->name == name
            && std::ranges::count(files, each->source->path(), &CodeFile::path) > 0)
            found.push_back(each.get());
    }
    return found;
}

tree::Place placeOf(const layout::Struct& target)
{
    return {target.source, target.nameRange};
}

tree::Place placeOf(const layout::Field& field)
{
    return {field.source, field.range};
}

const Token* plainTypeName(Tokens type)
{
    return !type.empty() && type.back().isIdentifier()
            && std::ranges::count(type, "<", &Token::text) == 0
        ? &type.back()
        : nullptr;
}

} // namespace opwright::check
