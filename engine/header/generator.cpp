#include "header/generator.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "core/parallel.h"
#include "core/text.h"
#include "cpp/lexer.h"
#include "header/legacy_names.h"
#include "header/rules/header_empty.h"
#include "header/rules/header_field_twice.h"
#include "header/rules/header_incomplete.h"
#include "header/rules/header_name_clash.h"
#include "header/rules/header_plain_struct.h"
#include "layout/compare.h"
#include "layout/placement.h"
#include "layout/source/builtin_types.h"
#include "tree/operators.h"

#include <fnmatch.h>

#include <filesystem>
#include <map>
#include <set>

namespace opwright::header {
namespace {

using layout::Field;
using layout::Struct;
using layout::StructPtr;

constexpr std::string_view prologue = "#ifndef __TIKCFW_KERNEL_TILING_H_\n"
                                      "#define __TIKCFW_KERNEL_TILING_H_\n\n"
                                      "#if defined(ASCENDC_CPU_DEBUG)\n"
                                      "#include <cstdint>\n"
                                      "#include <cstring>\n"
                                      "#endif\n\n"
                                      "namespace AscendC {\n"
                                      "namespace tiling {\n";

/// It means the same in the generated header, where the source's own names are not known.
bool standsAlone(std::string_view length)
{
    return length.find_first_of("\r\n") == std::string_view::npos
        && length.find("//") == std::string_view::npos
        && std::ranges::all_of(cpp::lex(length), [](const cpp::Token& token) {
               return !token.isIdentifier() || token.is("sizeof") || layout::isTypeWord(token.text)
                   || layout::standardScalar(token.text);
           });
}

/// Only one member of a union may have an initialiser.
std::string declarationOf(const Field& field, bool initialised)
{
    if (!field.type)
        return formatted("    // {} {}: unknown\n", field.typeName, field.name);
    const layout::Type& type = *field.type;
    std::string name = type.builtIn ? field.typeName : layout::scalarName(type.scalar);
    if (type.nested)
        name = type.nested->name;
    std::string lengths;
    for (std::size_t i = 0; i < type.dimensions.size(); ++i) {
        const bool kept = i < field.lengths.size() && standsAlone(field.lengths[i]);
        lengths += '[' + (kept ? field.lengths[i] : std::to_string(type.dimensions[i])) + ']';
    }
    if (field.bitWidth)
        return formatted("    {} {} : {};\n", name, field.name, int{*field.bitWidth});
    const std::string_view scalarStart = type.nested ? "" : " = 0";
    const std::string_view start = lengths.empty() ? scalarStart : " = {}";
    return formatted("    {} {}{}{};\n", name, field.name, lengths, initialised ? start : "");
}

/// A plain struct can be written like a macro struct if that leaves its fields where they are.
bool survivesPacking(const Struct& target)
{
    Struct rewritten = target;
    rewritten.traits = {.pack = 8, .isUnion = target.traits.isUnion};
    for (Field& field : rewritten.fields) {
        field.inherited = field.packedAttribute = false;
        field.requestedAlign = 0;
    }
    layout::placeFields(rewritten);
    return !target.name.empty() && !target.name.ends_with('>')
        && rewritten.extent.packed == target.extent.packed
        && layout::sameLayouts(rewritten, target);
}

class Generator
{
public:
    GeneratedHeader run(std::span<const StructPtr> structs) &&
    {
        m_header.text = prologue;
        for (const StructPtr& each : structs) {
            if (each->form != layout::Form::Macro)
                continue;
            for (const layout::Gap& gap : each->gaps)
                m_header.diagnostics.push_back(
                    rules::headerIncomplete.finding(gap.message, gap.source, gap.range));
            write(each);
        }
        m_header.text +=
            "} // namespace tiling\n} // namespace AscendC\n\n" + m_exports + "#endif\n";
        m_header.structs = m_written.size();
        return std::move(m_header);
    }

private:
    void refuse(const Struct& target, const Rule& rule, Message message)
    {
        m_header.diagnostics.push_back(
            rule.finding(std::move(message), target.source, target.nameRange));
    }

    void write(const StructPtr& target)
    {
        if (!m_visited.insert(target.get()).second)
            return;
        m_header.sources.insert(target->source->path());
        for (const Field& field : target->fields) {
            if (field.nested() != nullptr)
                write(field.type->nested);
        }
        const auto [entry, isNew] = m_written.try_emplace(target->name, target);
        if (isNew) {
            writeDefinition(target);
        } else if (const Struct& first = *entry->second; !layout::sameLayouts(first, *target)) {
            refuse(*target, rules::headerNameClash,
                   Message::tr("{} is already defined with other fields at {}:{}", target->name,
                               first.source->path(), first.line()));
        }
    }

    void writeDefinition(const StructPtr& target)
    {
        if (target->form == layout::Form::Plain && target->complete() && !survivesPacking(*target))
            refuse(*target, rules::headerPlainStruct,
                   Message::tr("{} cannot be written as a struct packed to 8 bytes", target->name));
        const bool isUnion = target->traits.isUnion;
        m_header.text += "#pragma pack(push, 8)\n";
        writeLine(formatted("{} {} {{\n", isUnion ? "union" : "struct", target->name), target,
                  nullptr);
        std::set<std::string_view> names;
        for (const Field& field : target->fields) {
            if (!names.insert(field.name).second && field.type)
                m_header.diagnostics.push_back(rules::headerFieldTwice.finding(
                    Message::tr("{} has two fields named '{}'", target->name, field.name),
                    field.source, field.range));
            writeLine(declarationOf(field, !isUnion || names.size() == 1), target, &field);
        }
        m_header.text += "};\n#pragma pack(pop)\n";
        if (isLegacyName(target->name))
            m_exports += formatted("using AscendC::tiling::{};\n", target->name);
    }

    void writeLine(const std::string& line, const StructPtr& owner, const Field* field)
    {
        const std::size_t begin = m_header.text.size();
        m_header.text += line;
        m_header.origins.push_back({{begin, m_header.text.size() - 1}, owner, field});
    }

    GeneratedHeader m_header;
    std::string m_exports;
    std::map<std::string, StructPtr> m_written;
    std::set<const Struct*> m_visited;
};

} // namespace

GeneratedHeader generate(std::span<const StructPtr> structs)
{
    return Generator().run(structs);
}

Result<GeneratedHeader> generateFor(const std::string& folder,
                                    const std::vector<std::string>& patterns,
                                    layout::ReadOptions options)
{
    const Progress progress = options.progress;
    const auto matches = [&](std::string_view name) {
        return std::ranges::any_of(patterns, [&](const std::string& pattern) {
            return ::fnmatch(pattern.c_str(), std::string(name).c_str(), 0) == 0;
        });
    };
    tree::Tree walk = tree::walk(folder, progress);
    if (walk.filesNamed(matches).empty()) {
        if (const std::optional<std::string> whole = tree::findOperatorFolder(folder))
            walk = tree::walk(*whole, progress);
    }
    if (!walk.errors.empty())
        return Failure(walk.errors.front());
    const std::vector<std::string> paths = walk.filesNamed(matches);

    options.searchPaths.push_back(walk.root);
    if (walk.root.starts_with('/'))
        options.tree = std::make_shared<const tree::Tree>(walk);
    const layout::Library library(options);
    std::vector<Result<layout::FileStructs>> files(paths.size());
    forEachInParallel(files.size(), progress,
                      [&](std::size_t i) { files[i] = library.read(paths[i]); });
    std::vector<StructPtr> structs;
    Diagnostics diagnostics;
    for (Result<layout::FileStructs>& file : files) {
        if (!file)
            return Failure(file.error());
        std::ranges::move(file->structs, std::back_inserter(structs));
        std::ranges::move(file->diagnostics, std::back_inserter(diagnostics));
    }
    GeneratedHeader header = generate(structs);
    header.headers = files.size();
    if (paths.empty()) {
        diagnostics.push_back(rules::headerEmpty.finding(
            Message::tr("no file in {} is named {}", walk.root, joined(patterns, " or "))));
        diagnostics.back().advice = Message::tr("use --pattern to read files with other names");
    }
    std::ranges::move(diagnostics, std::back_inserter(header.diagnostics));
    sortByPlace(header.diagnostics);
    return header;
}

Result<> save(const GeneratedHeader& header, const std::string& path)
{
    if (header.structs == 0 && isRegularFile(path)
        && readFile(path).value_or("").find("\nstruct ") != std::string::npos)
        return inputError(Message::tr(
            "no tiling struct was found, so {} is kept; delete it if you want it to be empty",
            path));
    return requireApart(path, {header.sources.begin(), header.sources.end()})
        .and_then(
            [&] { return makeFolders(std::filesystem::path(absolutePath(path)).parent_path()); })
        .and_then([&] { return writeFile(path, header.text); });
}

} // namespace opwright::header
