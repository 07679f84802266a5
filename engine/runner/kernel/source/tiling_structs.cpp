#include "runner/kernel/source/tiling_structs.h"

#include "core/files.h"
#include "core/text.h"
#include "cpp/lexer.h"
#include "layout/library.h"
#include "runner/kernel/source/macro_calls.h"

#include <algorithm>
#include <set>

namespace opwright::runner {
namespace {

bool isOfLibrary(const layout::Struct& target)
{
    return containsAny(target.source->path(), {"/include/adv_api/"});
}

/// Adds `target` after the structs that it holds, in the layout of the bytes that the host sends.
void writeStruct(const layout::Struct& target, std::set<std::string>& written, std::string& text)
{
    if (!written.insert(target.name).second)
        return;
    // A checkout's own header has these, and its calls take no other type of the same layout.
    if (isOfLibrary(target)) {
        text += formatted("using ::AscendC::tiling::{};\n", target.name);
        return;
    }
    const bool isMacro = target.form == layout::Form::Macro;
    std::string fields;
    for (const layout::Field& field : target.fields) {
        const layout::Struct* nested = field.nested();
        if (nested != nullptr)
            writeStruct(*nested, written, text);
        if (field.type)
            fields +=
                formatted("    {}{} {}{};\n", nested != nullptr && isMacro ? "alignas(8) " : "",
                          nested != nullptr ? nested->name : layout::scalarName(field.type->scalar),
                          field.name, layout::dimensionsText(field.type->dimensions));
    }
    text += formatted("#pragma pack(push, {})\nstruct {}{} {{\n{}}};\n#pragma pack(pop)\n",
                      isMacro || target.traits.pack == 0 ? 8 : target.traits.pack,
                      isMacro ? "alignas(8) " : "", target.name, fields);
}

bool definesStruct(cpp::Tokens tokens, std::size_t index)
{
    const auto before = [&](std::size_t back, std::string_view text) {
        return index >= back && tokens[index - back].is(text);
    };
    return before(1, "struct") || before(1, "class") || before(1, "using")
        || before(2, "BEGIN_TILING_DATA_DEF");
}

} // namespace

MacroStructs::MacroStructs(const build::Build& host)
{
    const layout::Library library({.includeFolders = host.includeFolders, .defines = host.defines});
    for (const std::string& path : host.files) {
        const Result<Source> source = readSource(path);
        if (!source
            || !containsAny((*source)->bytes(),
                            {"BEGIN_TILING_DATA_DEF", "REGISTER_TILING_DATA_CLASS"}))
            continue;
        for (const layout::StructPtr& each : library.read(*source).structs) {
            if (each->form == layout::Form::Macro && each->complete())
                m_structs.push_back(each);
        }
        const std::vector<cpp::Token> tokens = cpp::lex((*source)->bytes());
        for (const MacroCall& call : callsOf("REGISTER_TILING_DATA_CLASS", tokens))
            m_registered.emplace(cpp::spelling(call.arguments.front()),
                                 std::string(call.arguments.back().back().text));
    }
}

std::string MacroStructs::registeredFor(const std::string& opType, std::uint64_t key) const
{
    for (const std::string& name : {formatted("{}_{}", opType, key), opType}) {
        if (const auto found = m_registered.find(name); found != m_registered.end())
            return found->second;
    }
    return {};
}

std::string MacroStructs::definitionsFor(cpp::Tokens kernel, std::string_view wanted) const
{
    std::set<std::string_view> named{wanted};
    std::set<std::string_view> defined;
    for (std::size_t index = 0; !m_structs.empty() && index < kernel.size(); ++index) {
        if (kernel[index].isIdentifier())
            (definesStruct(kernel, index) ? defined : named).insert(kernel[index].text);
    }
    std::set<std::string> written;
    std::string text;
    for (const layout::StructPtr& each : m_structs) {
        if (named.contains(each->name) && !defined.contains(each->name))
            writeStruct(*each, written, text);
    }
    const bool usesLibrary = std::ranges::any_of(m_structs, [&](const layout::StructPtr& each) {
        return isOfLibrary(*each) && written.contains(each->name);
    });
    text = formatted("{}namespace standin::generated {{\n{}}}\n",
                     usesLibrary ? "#include <kernel_tiling/kernel_tiling.h>\n" : "", text);
    for (const std::string& name : written) {
        if (named.contains(name) && !defined.contains(name))
            text += formatted("using standin::generated::{};\n", name);
    }
    return text;
}

std::string tilingStructOf(cpp::Tokens kernel, const std::string& selected,
                           const std::string& fallback)
{
    if (!selected.empty())
        return selected;
    const std::vector<MacroCall> defaults = callsOf("REGISTER_TILING_DEFAULT", kernel);
    std::string type = defaults.empty() ? fallback : spellingFrom(defaults.front(), 0);
    // A condition may name macros and the entry's template parameters, so the compiler decides it.
    for (const MacroCall& call : callsOf("REGISTER_TILING_FOR_TILINGKEY", kernel)) {
        std::string condition = cpp::spelling(call.arguments.front());
        std::erase_if(condition, [](char c) { return c == '"' || c == '\\' || c == '\n'; });
        const std::string chosen = spellingFrom(call, 1);
        type = formatted("::std::conditional_t<({}), {}, {}>", condition, chosen,
                         type.empty() ? chosen : type);
    }
    return type;
}

} // namespace opwright::runner
