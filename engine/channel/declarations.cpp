#include "channel/declarations.h"

#include "channel/rules/unknown_kernel_type.h"
#include "core/text.h"
#include "cpp/cursor.h"

#include <algorithm>
#include <map>
#include <set>

namespace opwright::channel {
namespace {

std::optional<KernelType> typeOfAttribute(std::string_view attribute)
{
    if (attribute == "__vector__")
        return findKernelType("AIV_ONLY");
    if (attribute == "__cube__")
        return findKernelType("AIC_ONLY");
    for (const KernelType type :
         {KernelType{0, 1, true}, {1, 0, true}, {1, 1, true}, {1, 2, true}}) {
        if (attribute == formatted("__mix__({},{})", type.cubeCores, type.vectorCores))
            return type;
    }
    return std::nullopt;
}

/// The vendor's compiler passes over these on a 910B, and so do we.
bool isForOtherChips(std::string_view type)
{
    return type == "AICORE" || type == "VECTORCORE" || type == "MIX_AICORE"
        || type == "MIX_VECTOR_CORE";
}

class DeclarationReader
{
public:
    explicit DeclarationReader(Verdict& verdict)
        : m_verdict(verdict)
    {
    }

    void readMacros(cpp::Tokens tokens)
    {
        for (cpp::Cursor cursor(tokens); !cursor.atEnd();) {
            const cpp::Token& macro = cursor.next();
            const bool isSelection = macro.is("ASCENDC_TPL_KERNEL_TYPE_SEL");
            const bool isKeyed = macro.is("KERNEL_TASK_TYPE");
            if (!(isSelection || isKeyed || macro.is("KERNEL_TASK_TYPE_DEFAULT"))
                || !cursor.peek().is("("))
                continue;
            const std::vector<cpp::Tokens> arguments = cpp::splitAtCommas(cursor.group());
            const std::string key =
                isKeyed && !arguments.empty() ? abridged(cpp::spelling(arguments.front())) : "";
            for (std::size_t index = isKeyed ? 1 : 0; index < arguments.size(); ++index) {
                if (!arguments[index].empty())
                    readType(macro, key, arguments[index].back(), isSelection);
            }
        }
    }

    void readAttribute(const stub::KernelEntry& entry)
    {
        if (const std::optional<KernelType> type = typeOfAttribute(entry.coreAttribute))
            m_verdict.evidence.push_back(
                {.kind = Basis::Declared,
                 .name = entry.coreAttribute,
                 .units = type->units(),
                 .message = Message::tr("{} is declared {}", entry.name, entry.coreAttribute),
                 .source = entry.source,
                 .range = entry.range,
                 .type = type});
    }

private:
    void readType(const cpp::Token& macro, const std::string& key, const cpp::Token& argument,
                  bool isSelection)
    {
        const std::string_view prefix = isSelection ? "ASCENDC_TPL_" : "KERNEL_TYPE_";
        const std::string name(
            argument.text.starts_with(prefix) ? argument.text.substr(prefix.size()) : "");
        const auto [place, isNew] = m_places.try_emplace(
            formatted("{} {} {}", macro.text, key, argument.text), m_verdict.evidence.size());
        // Both sides of a core see most declarations.
        if (!m_seen.emplace(argument.source().get(), argument.begin, place->second).second)
            return;
        if (!isNew) {
            ++m_verdict.evidence[place->second].count;
            return;
        }

        Evidence fact{.kind = Basis::Declared,
                      .name = std::string(macro.text),
                      .source = macro.source(),
                      .range = macro.range(),
                      .type = findKernelType(name),
                      .tilingKey = key};
        if (fact.type) {
            fact.units = fact.type->units();
            fact.message = describe(name, key, isSelection);
        } else if (isForOtherChips(name)) {
            fact.message = Message::tr("{} is a type for other chips, and is ignored", name);
        } else {
            fact.message =
                Message::tr("'{}' is not a kernel type, and is ignored", abridged(argument.text));
            m_verdict.diagnostics.push_back(rules::unknownKernelType.finding(
                fact.message, argument.source(), argument.range()));
        }
        if (fact.type && macro.uncertain)
            fact.message = Message::tr("{}, under an open #if", fact.message);
        m_verdict.evidence.push_back(std::move(fact));
    }

    static Message describe(const std::string& type, const std::string& key, bool isSelection)
    {
        if (isSelection)
            return Message::tr("{} for templated tiling keys", type);
        return key.empty() ? Message::tr("{} by default", type)
                           : Message::tr("{} for tiling key {}", type, key);
    }

    Verdict& m_verdict;
    /// Where in the evidence each distinct declaration is.
    std::map<std::string, std::size_t> m_places;
    std::set<std::tuple<const SourceText*, std::uint32_t, std::size_t>> m_seen;
};

} // namespace

void addDeclarations(const KernelSource& kernel, Verdict& verdict)
{
    DeclarationReader reader(verdict);
    for (const stub::KernelEntry& entry : kernel.entries)
        reader.readAttribute(entry);
    for (const cpp::Tokens side : kernel.sides())
        reader.readMacros(side);
}

} // namespace opwright::channel
