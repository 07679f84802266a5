#include "channel/verdict.h"

#include "core/text.h"

#include <algorithm>
#include <array>
#include <set>

namespace opwright::channel {

std::string_view basisName(Basis basis)
{
    constexpr std::array<std::string_view, 7> names{"soc",     "shipped", "declared", "metadata",
                                                    "opcodes", "api",     "default"};
    return names.at(static_cast<std::size_t>(basis));
}

Message basisLabel(Basis basis)
{
    switch (basis) {
    case Basis::Soc: return Message::tr("the chip");
    case Basis::Shipped: return Message::tr("the script");
    case Basis::Declared: return Message::tr("declared");
    case Basis::Metadata: return Message::tr("metadata");
    case Basis::Opcodes: return Message::tr("opcodes");
    case Basis::Api: return Message::tr("API use");
    case Basis::Default: break;
    }
    return Message::tr("no evidence");
}

Message Evidence::summary() const
{
    return count > 1 ? Message::tr("{} ({} times)", message, withThousands(count)) : message;
}

void Verdict::decide(Basis decidedBy, Units used, Message why)
{
    channel = used.channel();
    basis = decidedBy;
    reason = std::move(why);
    units = used;
    std::ranges::stable_partition(evidence,
                                  [&](const Evidence& fact) { return fact.kind == decidedBy; });
}

bool Verdict::decideByTypes(Basis decidedBy, Message why)
{
    Units used;
    std::set<std::string> seen;
    for (const Evidence& fact : evidence) {
        if (fact.type && seen.insert(fact.type->name()).second) {
            used |= fact.type->units();
            launchTypes.push_back(*fact.type);
        }
    }
    if (used.any())
        decide(decidedBy, used, std::move(why));
    return used.any();
}

void Verdict::addOpcodes(const OpcodeCounts& counts)
{
    opcodes = counts;
    for (const OpcodeClassInfo& info : opcodeClasses()) {
        const std::uint64_t count = counts.of(info.opcodeClass);
        if (count > 0 && (info.units.any() || info.opcodeClass == OpcodeClass::HardwareSync))
            evidence.push_back({.kind = Basis::Opcodes,
                                .name = std::string(info.key),
                                .units = info.units,
                                .message = info.description,
                                .count = count});
    }
}

void Verdict::decideByOpcodes(Message why)
{
    decide(Basis::Opcodes, opcodes->units(), std::move(why));
    launchTypes = {inferredKernelType(*units, opcodes->of(OpcodeClass::HardwareSync) > 0)};
}

std::string Verdict::launchText() const
{
    std::vector<std::string> names;
    names.reserve(launchTypes.size());
    for (const KernelType& type : launchTypes)
        names.push_back(type.name());
    return joined(names, ", ");
}

} // namespace opwright::channel
