#include "check/code/declared_ports.h"
#include "check/code/kernel_entries.h"
#include "check/context.h"
#include "core/text.h"

#include <algorithm>
#include <ranges>

namespace opwright::check {
namespace {

/// As "x" for `x_gm`, `gmX` and `X`.
std::string bareArgumentName(std::string_view name)
{
    std::string bare = lowered(name);
    std::erase(bare, '_');
    if (bare.size() > 2 && bare.ends_with("gm"))
        bare.resize(bare.size() - 2);
    else if (bare.size() > 2 && bare.starts_with("gm"))
        bare.erase(0, 2);
    return bare == "tilingdata" ? "tiling" : bare;
}

void findArgumentsOutOfOrder(Context& context)
{
    const auto& declared = context.subject.get<DeclaredPorts>();
    if (declared.definition == nullptr || declared.varies)
        return;
    std::vector<tree::Word> wanted;
    for (const bool output : {false, true})
        std::ranges::transform(declared.ports.side(output), std::back_inserter(wanted),
                               &tree::Port::name);
    const std::size_t tensors = wanted.size();
    for (const char* name : {"workspace", "tiling"})
        wanted.push_back({name, declared.definition->opType.place});

    for (const KernelEntry& entry : context.subject.get<KernelEntries>().all()) {
        constexpr std::size_t mostArguments = 256;
        if (entry.parameters.size() != wanted.size() || wanted.size() > mostArguments
            || std::ranges::any_of(entry.parameters, &Tokens::empty))
            continue;
        const auto isNamedAfter = [&](std::size_t argument, std::size_t port) {
            return bareArgumentName(entry.parameters[argument].back().text)
                == bareArgumentName(wanted[port].text);
        };
        // Other names are normal, so an argument must have the very name of another position.
        for (std::size_t pair = 0; pair < wanted.size() * wanted.size(); ++pair) {
            const std::size_t at = pair / wanted.size();
            const std::size_t meant = pair % wanted.size();
            if (isNamedAfter(at, at) || isNamedAfter(meant, meant) || !isNamedAfter(at, meant))
                continue;
            const bool displaces =
                std::ranges::any_of(std::views::iota(std::size_t{0}, wanted.size()),
                                    [&](std::size_t other) { return isNamedAfter(other, at); });
            if (!displaces)
                continue;
            const Token& name = entry.parameters[at].back();
            context
                .report(tree::placeOf(name),
                        Message::tr("argument {} is named '{}', but it receives '{}'; '{}' comes "
                                    "as argument {}",
                                    at + 1, name.text, wanted[at].text, wanted[meant].text,
                                    meant + 1),
                        wanted[at].place, Message::tr("the definition sets the order"))
                .severity = std::max(at, meant) >= tensors ? Severity::Error : Severity::Warning;
            break;
        }
    }
}

} // namespace

extern const Check entryOrderCheck = {
    .rule = {.name = "entry-order",
             .severity = Severity::Error,
             .summary = "The kernel's entry names its arguments in a different order than the "
                        "definition has its ports.",
             .reason = "Tensors are passed by position, whatever the names. It is a warning where "
                       "only ports have changed places, since the kernel may use them under each "
                       "other's names on purpose.",
             .remedy = "Put the arguments in the definition's order: inputs, outputs, the "
                       "workspace, the tiling data.",
             .mayWarn = true},
    .run = findArgumentsOutOfOrder,
};

} // namespace opwright::check
